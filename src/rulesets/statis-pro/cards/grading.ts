import { gradeOf, type Scale } from '../../../game/grading.js';

export const FULL_SEASON = 162;

const INJ_BY_GAMES_MISSED: Scale<number> = [
  [8, 81],
  [7, 31],
  [6, 21],
  [5, 11],
  [4, 6],
  [3, 4],
  [2, 2],
  [1, 1],
  [0, 0],
];

/** `share` is how much of his club's season he played. */
export function injuryRating(share: number): number {
  return gradeOf(Math.max(0, Math.round(FULL_SEASON * (1 - share))), INJ_BY_GAMES_MISSED);
}
