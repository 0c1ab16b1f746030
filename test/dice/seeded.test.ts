import { describe, expect, it } from 'vitest';
import { SeededDice } from '../../src/dice/seeded.js';

function rolls(seed: string | number, count: number) {
  const dice = new SeededDice(seed);
  return Array.from({ length: count }, () => dice.roll('d6', 6));
}

describe('seeded dice', () => {
  it('repeat for a seed, and differ between seeds', () => {
    expect(rolls(7, 30)).toEqual(rolls('7', 30));
    expect(rolls(7, 30)).not.toEqual(rolls(8, 30));
  });

  it('show every pair of faces about equally often', () => {
    const faces = rolls('fair', 72_000);
    const counts = new Map<string, number>();
    for (let index = 0; index < faces.length; index += 2) {
      const pair = `${faces[index]}${faces[index + 1]}`;
      counts.set(pair, (counts.get(pair) ?? 0) + 1);
    }
    expect([...counts.keys()].filter((pair) => /^[1-6]{2}$/.test(pair))).toHaveLength(36);
    expect([...counts.values()].filter((count) => Math.abs(count - 1000) > 125)).toEqual([]);
  });

  it('pick places from 0', () => {
    const dice = new SeededDice('pile');
    expect(new Set(Array.from({ length: 100 }, () => dice.pick('card', 3)))).toEqual(new Set([0, 1, 2]));
  });
});
