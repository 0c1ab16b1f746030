import { createHash } from 'node:crypto';
import type { Dice } from './dice.js';

/** Fast, repeatable dice for simulation (the sfc32 generator). Anyone can predict them: never use them in a live game. */
export class SeededDice implements Dice {
  readonly #words = new Int32Array(4);

  constructor(seed: string | number) {
    const digest = createHash('sha256').update(String(seed)).digest();
    for (let word = 0; word < 4; word++) this.#words[word] = digest.readInt32BE(word * 4);
  }

  /** A number from 0 up to, but not including, 1. */
  fraction(): number {
    const words = this.#words;
    const a = words[0] as number;
    const b = words[1] as number;
    const c = words[2] as number;
    const counter = words[3] as number;
    const result = (a + b + counter) | 0;
    words[0] = b ^ (b >>> 9);
    words[1] = c + (c << 3);
    words[2] = ((c << 21) | (c >>> 11)) + result;
    words[3] = counter + 1;
    return (result >>> 0) / 2 ** 32;
  }

  roll(_name: string, sides: number): number {
    return Math.floor(this.fraction() * sides) + 1;
  }

  pick(_name: string, count: number): number {
    return Math.floor(this.fraction() * count);
  }
}
