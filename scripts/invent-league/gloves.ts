import type { FieldPosition } from '../../src/baseball/positions.js';
import type { Chance } from './chance.js';
import type { Prospect } from './rosters.js';

/** Putouts, assists, errors and double plays in nine innings at each position. */
const PER_GAME: Record<FieldPosition, [number, number, number, number]> = {
  P: [0.55, 1.15, 0.075, 0.09],
  C: [6.5, 0.47, 0.052, 0.055],
  '1B': [8.8, 0.68, 0.062, 0.88],
  '2B': [2, 2.9, 0.085, 0.69],
  '3B': [0.73, 1.98, 0.12, 0.21],
  SS: [1.6, 2.95, 0.125, 0.66],
  LF: [2, 0.055, 0.036, 0.01],
  CF: [2.5, 0.05, 0.03, 0.013],
  RF: [2.05, 0.06, 0.038, 0.015],
};
const BEHIND_THE_PLATE = { PB: 0.062, SB: 0.53, CS: 0.22 };

export function fieldingLine(
  chance: Chance,
  { talent }: Prospect,
  position: FieldPosition,
  outs: number,
): Record<string, number> {
  const [putouts, assists, errors, doublePlays] = PER_GAME[position];
  const count = (perGame: number, byGlove: number): number =>
    chance.about((outs / 27) * perGame * Math.exp(byGlove * talent.glove));
  const line = {
    InnOuts: outs,
    PO: count(putouts, 0.02),
    A: count(assists, position.endsWith('F') ? 0.3 : 0.04),
    E: count(errors, -0.22),
    DP: count(doublePlays, 0.06),
  };
  const { PB, SB, CS } = BEHIND_THE_PLATE;
  return position === 'C' ? { ...line, PB: count(PB, -0.2), SB: count(SB, -0.12), CS: count(CS, 0.2) } : line;
}
