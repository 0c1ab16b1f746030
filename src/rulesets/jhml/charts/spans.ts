import { z } from 'zod';

/** Reads "2-4,12" as 2, 3, 4 and 12; null unless every number lies from `low` to `high`. */
export function readNumbers(text: string, low: number, high: number): number[] | null {
  const numbers = new Set<number>();
  for (const part of text.split(',')) {
    const [, first, last = first] = /^\s*(\d+)(?:\s*-\s*(\d+))?\s*$/.exec(part) ?? [];
    const [from, to] = [Number(first), Number(last)];
    if (!(from >= low && from <= to && to <= high)) return null;
    for (let number = from; number <= to; number++) numbers.add(number);
  }
  return [...numbers].sort((a, b) => a - b);
}

/** The reverse, for numbers in rising order. */
export function writeNumbers(numbers: readonly number[]): string {
  const starts = numbers.filter((number) => !numbers.includes(number - 1));
  const ends = numbers.filter((number) => !numbers.includes(number + 1));
  return starts.map((start, run) => (start === ends[run] ? start : `${start}-${ends[run]}`)).join(',');
}

/** A chart's column, by roll. */
export type Spans<Key> = ReadonlyMap<number, Key>;

/** A column written as `{"G1": "5-20", ...}`, with no overlap and, unless `whole` is false, no gap. */
export function spans<Key extends string>(
  keys: readonly Key[],
  low: number,
  high: number,
  whole = true,
): z.ZodType<Spans<Key>> {
  return z.partialRecord(z.enum(keys), z.string()).transform((column, context) => {
    const byRoll = new Map<number, Key>();
    for (const [key, text] of Object.entries(column) as [Key, string][]) {
      const rolls = readNumbers(text, low, high);
      if (!rolls) context.addIssue(`"${text}" is not a span of rolls from ${low} to ${high}, such as "4-7"`);
      const twice = rolls?.filter((roll) => byRoll.has(roll)) ?? [];
      if (twice.length > 0) context.addIssue(`Two results cover ${writeNumbers(twice)}`);
      for (const roll of rolls ?? []) byRoll.set(roll, key);
    }
    const missing = readNumbers(`${low}-${high}`, low, high)?.filter((roll) => !byRoll.has(roll)) ?? [];
    if (whole && missing.length > 0) context.addIssue(`No result covers ${writeNumbers(missing)}`);
    return byRoll;
  });
}

/** The result in a column that has been checked for gaps. */
export function resultAt<Key>(column: Spans<Key>, roll: number): Key {
  return column.get(roll) as Key;
}

/** One entry for each rating from 1 to 5. */
export function byRange<T>(entry: z.ZodType<T>): z.ZodType<T[]> {
  return z.array(entry).length(5);
}

export function forRange<T>(entries: readonly T[], range: number): T {
  return entries[range - 1] as T;
}
