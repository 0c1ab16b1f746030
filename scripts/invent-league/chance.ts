import { SeededDice } from '../../src/dice/seeded.js';

export class Chance extends SeededDice {
  between(low: number, high: number): number {
    return low + Math.floor(this.fraction() * (high - low + 1));
  }

  one<T>(choices: readonly T[]): T {
    return choices[this.between(0, choices.length - 1)] as T;
  }

  /** A bell curve around 0 with a spread of 1, and no freaks beyond 3. */
  bell(): number {
    return 2 * (this.fraction() + this.fraction() + this.fraction()) - 3;
  }

  /** Luck, as a factor, in a count that should come to about `expected`. It matters more the smaller that is. */
  luck(expected: number): number {
    return Math.exp((0.8 * this.bell()) / Math.sqrt(expected + 2));
  }

  /** A count near `expected`, where even a small fraction sometimes comes to one. */
  about(expected: number): number {
    return Math.floor(expected * this.luck(expected) + this.fraction());
  }
}

export function sum<T>(items: readonly T[], amountOf: (item: T) => number): number {
  return items.reduce((total, item) => total + amountOf(item), 0);
}

/** Deals out exactly `total` in whole numbers, in proportion to the weights. */
export function deal<T>(
  total: number,
  items: readonly T[],
  weightOf: (item: T) => number,
  give: (item: T, count: number) => void,
): void {
  const weights = items.map(weightOf);
  const whole = sum(weights, (weight) => weight);
  let [weighed, dealt] = [0, 0];
  for (const [index, item] of items.entries()) {
    weighed += weights[index] ?? 0;
    const count = Math.round((total * weighed) / whole) - dealt;
    give(item, count);
    dealt += count;
  }
}
