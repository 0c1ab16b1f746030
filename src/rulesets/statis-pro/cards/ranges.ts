import { plainDashes } from '../../../game/row-reader.js';
import type { Bands } from '../card.js';
import { ALL_NUMBERS, countThrough, lastOfFirst, type RandomNumber, readRange } from '../random-number.js';

function span(low: RandomNumber, high: RandomNumber): string {
  return low === high ? String(low) : `${low}-${high}`;
}

/** Each band as it is printed, such as "11-15". */
export function printedRanges<Result>(bands: Bands<Result>): [Result, string][] {
  let used = 0;
  return bands.map(([result, through]) => {
    const low = lastOfFirst(used + 1);
    used = countThrough(through);
    return [result, span(low, through)];
  });
}

/** The ranges of one section of a card. They run on from 11 without a gap and, if `whole`, reach 88. */
export function readBands<Result>(
  results: readonly Result[],
  textOf: (result: Result) => string,
  whole: boolean,
  fault: (result: Result, cause: string) => Error,
): Bands<Result> {
  const ranges = results.map((result): [Result, RandomNumber[]] => {
    const text = plainDashes(textOf(result));
    const numbers = /^-*$/.test(text) ? [] : readRange(text);
    if (numbers) return [result, numbers];
    throw fault(
      result,
      'is not a range. Write rising numbers with the digits 1 to 8, such as 28-32 or 45, or leave it empty.',
    );
  });
  const owners = new Map<RandomNumber, Result>();
  for (const [result, numbers] of ranges) {
    for (const number of numbers) {
      const owner = owners.get(number);
      if (owner !== undefined) throw fault(result, `overlaps ${owner} at ${number}. Give each number to one result.`);
      owners.set(number, result);
    }
  }
  const bands: [Result, RandomNumber][] = [];
  for (const number of ALL_NUMBERS) {
    const result = owners.get(number);
    if (result === undefined) break;
    if (bands.at(-1)?.[0] === result) bands.pop();
    bands.push([result, number]);
  }
  const [last, through] = bands.at(-1) ?? [results.at(-1) as Result];
  const covered = through ? countThrough(through) : 0;
  const next = ALL_NUMBERS.slice(covered).find((number) => owners.has(number));
  if (next) {
    const gap = span(lastOfFirst(covered + 1), lastOfFirst(countThrough(next) - 1));
    throw fault(
      owners.get(next) as Result,
      `leaves a gap before it: nothing covers ${gap}. Widen a range to close it.`,
    );
  }
  if (whole && through !== 88) throw fault(last, 'leaves the card short of 88. The last range must end there.');
  return bands;
}
