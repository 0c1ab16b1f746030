/** A random number as it is printed: base 8 with the digits 1 to 8, so 11 to 88 (section B). They compare in order. */
export type RandomNumber = number;

export const NUMBERS = 64;
/** One row of a card: 10 on the printed number. */
export const ROW = 8;

/** How many numbers there are from 11 through this one. */
export function countThrough(number: RandomNumber): number {
  return ROW * (Math.floor(number / 10) - 1) + (number % 10);
}

/** The last of the first `count` numbers; never beyond 88. */
export function lastOfFirst(count: number): RandomNumber {
  const index = Math.min(count, NUMBERS) - 1;
  return 10 * (Math.floor(index / ROW) + 1) + (index % ROW) + 1;
}

export const ALL_NUMBERS: readonly RandomNumber[] = Array.from({ length: NUMBERS }, (_, index) =>
  lastOfFirst(index + 1),
);

/** The numbers in a range such as "28-32", "45" or "27-37, 44-52"; null if it is not one. */
export function readRange(text: string): RandomNumber[] | null {
  const numbers: RandomNumber[] = [];
  for (const part of text.split(',')) {
    const match = /^\s*([1-8]{2})\s*(?:-\s*([1-8]{2})\s*)?$/.exec(part);
    if (!match) return null;
    const low = Number(match[1]);
    const high = Number(match[2] ?? low);
    if (high < low) return null;
    numbers.push(...ALL_NUMBERS.filter((number) => number >= low && number <= high));
  }
  return numbers;
}
