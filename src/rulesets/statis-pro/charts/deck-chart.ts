import { z } from 'zod';
import { FIELD_POSITIONS } from '../../../baseball/positions.js';
import { chartFile } from '../../../game/chart-file.js';
import { CHTS } from '../card.js';
import { readRange } from '../random-number.js';
import { strayKey } from './lookup.js';

export const OUT_CODE = /^(G3-1A|G[1-6]A?|GX[1-6]|L[13-6]|F[1-9]|FD[7-9])$/;
const ERROR_MAKERS = ['P', 'C', '1B', '2B', '3B', 'SS', 'OF'] as const;

/** The parts of a Fast Action card, by the names that posts show. */
export type Field =
  'PB' | 'RN' | 'Pitch' | 'CD' | 'Error' | `Error on ${(typeof ERROR_MAKERS)[number]}` | `Out ${(typeof CHTS)[number]}`;

export interface Deck {
  /** The place of each in a fresh deck: 0, 1, 2 and so on. */
  cards: readonly number[];
  /** What each card shows in a field, by its place in a fresh deck. */
  readings: Record<Field, readonly string[]>;
}

/** How many cards show each reading, laid out in the order of the readings' text so that a file's order cannot matter. */
function counts(
  isReading: (text: string) => boolean,
  expand = (text: string): string[] => [text],
): z.ZodType<string[]> {
  return z
    .record(z.string().refine(isReading), z.int().min(0).max(2000), strayKey('Not a reading of this field'))
    .transform((table) =>
      Object.entries(table)
        .flatMap(([text, count]) => expand(text).flatMap((reading) => Array<string>(count).fill(reading)))
        .sort(),
    );
}

const matches =
  (pattern: RegExp) =>
  (text: string): boolean =>
    pattern.test(text);

export const deckChart = chartFile({
  control: counts(matches(/^([2-9]|1[0-2]|BD|CD|Z)$/)),
  randomNumber: counts(
    (text) => readRange(text) !== null,
    (text) => (readRange(text) ?? []).map(String),
  ),
  pitch: counts(matches(/^(Yes|No)$/)),
  clutchFielder: counts((text) => FIELD_POSITIONS.some((position) => position === text)),
  error: counts(matches(/^(None|[1-9] to 10|10)$/)),
  errorType: z.record(z.enum(ERROR_MAKERS), counts(matches(/^[1-5]$/))),
  outSequence: z.record(
    z.enum(CHTS),
    counts((text) => OUT_CODE.test(text.replace(/\*$/, ''))),
  ),
}).transform((file, context): Deck => {
  const readings = {
    PB: file.control,
    RN: file.randomNumber,
    Pitch: file.pitch,
    CD: file.clutchFielder,
    Error: file.error,
    ...Object.fromEntries(ERROR_MAKERS.map((maker) => [`Error on ${maker}`, file.errorType[maker]])),
    ...Object.fromEntries(CHTS.map((cht) => [`Out ${cht}`, file.outSequence[cht]])),
  } as Record<string, string[]>;
  const size = file.control.length;
  if (!file.control.some((reading) => /^\d/.test(reading))) context.addIssue('The deck has no PB numbers');
  for (const [field, { length }] of Object.entries(readings)) {
    if (length !== size) context.addIssue(`"${field}" is on ${length} cards, but the deck has ${size}`);
  }
  return { cards: [...file.control.keys()], readings: readings as Record<Field, string[]> };
});
