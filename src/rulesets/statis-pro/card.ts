import type { FieldPosition } from '../../baseball/positions.js';
import type { RandomNumber } from './random-number.js';

/** Each in the order that a card prints them, from 11 up. */
export const BATTER_RESULTS = [
  '1BF',
  '1B7',
  '1B8',
  '1B9',
  '2B7',
  '2B8',
  '2B9',
  '3B8',
  'HR',
  'K',
  'W',
  'HPB',
  'Out',
] as const;
export const PITCHER_RESULTS = ['1BF', '1B7', '1B8', '1B9', 'BK', 'K', 'W', 'PB', 'WP', 'Out'] as const;
export const CLUTCH_RESULTS = ['2B', '3B', 'HR'] as const;

export const CHTS = ['RN', 'RP', 'LN', 'LP', 'SN', 'SP', 'P'] as const;
export const GRADES = ['A', 'B', 'C', 'D', 'E'] as const;
export const SAC_RATINGS = ['AA', 'BB', 'CC', 'DD'] as const;
export const CATCHER_ARMS = ['A', 'B', 'C'] as const;
/** H.a: what he steals with no flip after his own single. With `next`, he also takes third after a double. */
export const AUTOMATIC_STEALS = ['second', 'second-and-third', 'next'] as const;

export type BatterResult = (typeof BATTER_RESULTS)[number];
export type PitcherResult = (typeof PITCHER_RESULTS)[number];
export type ClutchResult = (typeof CLUTCH_RESULTS)[number];
export type Cht = (typeof CHTS)[number];
export type Grade = (typeof GRADES)[number];

/** Results in rising order, each with its highest number. A result with no numbers is left out. */
export type Bands<Result> = readonly (readonly [result: Result, through: RandomNumber])[];

export interface BatterCard {
  /** Runs through 88. */
  bands: Bands<BatterResult>;
  /** The BD section, which may stop short of 88 or be empty. */
  clutch: Bands<ClutchResult>;
  cht: Cht;
  obr: Grade;
  sp: Grade;
  sac: (typeof SAC_RATINGS)[number];
  hitAndRun: 0 | 1 | 2;
  /** 0 to 8. */
  inj: number;
  automaticSteal: (typeof AUTOMATIC_STEALS)[number] | null;
}

export interface PitcherCard {
  /** Runs through 88. */
  bands: Bands<PitcherResult>;
  /** The PB numbers that put the result on his card, such as 2 to 7. */
  pb: readonly [low: number, high: number];
  sr: number;
  rr: number;
  /** 0 to 8. */
  inj: number;
}

export interface Glove {
  /** 0, the surest, to 10. */
  e: number;
  /** 1, the worst, to 4. */
  cd: number;
}

export interface Card {
  /** Null for a pitcher, who uses his club's card (section A). */
  batter: BatterCard | null;
  pitcher: PitcherCard | null;
  fielding: Partial<Record<FieldPosition, Glove>>;
  /** T1 to T5, the best; null if he has no outfield position. */
  outfieldArm: number | null;
  catcherArm: (typeof CATCHER_ARMS)[number] | null;
}

export interface ClubCard {
  pitchersBatting: BatterCard;
}

export function resultOf<Result>(bands: Bands<Result>, number: RandomNumber): Result | null {
  for (const band of bands) if (number <= band[1]) return band[0];
  return null;
}
