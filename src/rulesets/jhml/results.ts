import type { Ball } from '../../baseball/play.js';
import { type Fielder, positionOf } from '../../baseball/positions.js';

export type GroundBall = 'A' | 'B' | 'C';
export type FlyBall = 'A' | 'B' | 'B?' | 'C';

type Meaning =
  | { type: 'strikeout' | 'walk' | 'hit-by-pitch' | 'triple' | 'homer' | 'n-homer' | 'diamond' | 'triangle' }
  /** With a fielder, the runners may try for one more base than `runners`. */
  | { type: 'single' | 'double'; runners: number; fielder: Fielder | null }
  | { type: 'ground'; fielder: Fielder; letter: GroundBall; plus: boolean }
  | { type: 'fly'; fielder: Fielder; letter: FlyBall }
  | { type: 'caught'; fielder: Fielder; path: Ball['path'] }
  | { type: 'lomax' | 'x'; fielder: Fielder };

/** One thing that a card can say, and how it is printed. */
export type Result = Meaning & { text: string };

const INFIELD: readonly Fielder[] = [1, 2, 3, 4, 5, 6];
const OUTFIELD: readonly Fielder[] = [7, 8, 9];
const CATCHES = [
  ['lineout', 'line'],
  ['popout', 'pop'],
  ['foulout', 'foul-pop'],
] as const;

/** A fielder as a card names him: "(ss)". */
export function at(fielder: Fielder): string {
  return `(${positionOf(fielder).toLowerCase()})`;
}

export function xText(fielder: Fielder): string {
  return fielder === 2 ? 'CATCH-X' : `${fielder >= 7 ? 'FLY' : 'GB'}${at(fielder)}X`;
}

export const SINGLE_ONE: Result = { text: 'SINGLE*', type: 'single', runners: 1, fielder: null };
export const SINGLE_TWO: Result = { text: 'SINGLE**', type: 'single', runners: 2, fielder: null };
export const POPOUT: Result = { text: 'popout', type: 'caught', fielder: 4, path: 'pop' };
export const LINEOUT: Result = { text: 'lineout', type: 'caught', fielder: 6, path: 'line' };

const RESULTS: Result[] = [
  { text: 'strikeout', type: 'strikeout' },
  { text: 'WALK', type: 'walk' },
  { text: 'HBP', type: 'hit-by-pitch' },
  SINGLE_ONE,
  SINGLE_TWO,
  { text: 'DOUBLE', type: 'double', runners: 2, fielder: 8 },
  { text: 'DOUBLE**', type: 'double', runners: 2, fielder: null },
  { text: 'TRIPLE', type: 'triple' },
  { text: 'HOMERUN', type: 'homer' },
  { text: 'N-HR', type: 'n-homer' },
  { text: '◆', type: 'diamond' },
  { text: '▼', type: 'triangle' },
  POPOUT,
  LINEOUT,
  { text: 'foulout', type: 'caught', fielder: 2, path: 'foul-pop' },
  ...INFIELD.flatMap((fielder): Result[] => [
    ...(['A', 'B', 'C'] as const).flatMap((letter): Result[] => [
      { text: `gb${at(fielder)}${letter}`, type: 'ground', fielder, letter, plus: false },
      { text: `gb${at(fielder)}${letter}+`, type: 'ground', fielder, letter, plus: true },
    ]),
    ...CATCHES.map(([word, path]): Result => ({ text: word + at(fielder), type: 'caught', fielder, path })),
    { text: `lomax${at(fielder)}`, type: 'lomax', fielder },
    { text: xText(fielder), type: 'x', fielder },
  ]),
  ...OUTFIELD.flatMap((fielder): Result[] => [
    { text: `SINGLE${at(fielder)}`, type: 'single', runners: 1, fielder },
    { text: `DOUBLE${at(fielder)}`, type: 'double', runners: 2, fielder },
    ...(['A', 'B', 'B?', 'C'] as const).map(
      (letter): Result => ({ text: `fly${at(fielder)}${letter}`, type: 'fly', fielder, letter }),
    ),
    { text: xText(fielder), type: 'x', fielder },
  ]),
];

function keyOf(text: string): string {
  return text.toLowerCase().replaceAll(/\s/g, '').replace('#', '◆').replace('>', '▼');
}

const BY_KEY = new Map(RESULTS.map((result) => [keyOf(result.text), result]));

/** Reads a result in any case and spacing. `#` and `>` are the typewriter's diamond and triangle. */
export function readResult(text: string): Result | undefined {
  return BY_KEY.get(keyOf(text));
}

export function isHit({ type }: Result): boolean {
  return type === 'single' || type === 'double' || type === 'triple' || type === 'homer' || type === 'n-homer';
}

export function isOut({ type }: Result): boolean {
  return type === 'strikeout' || type === 'ground' || type === 'fly' || type === 'caught' || type === 'lomax';
}
