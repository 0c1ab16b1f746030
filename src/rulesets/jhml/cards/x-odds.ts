import { FIELD_POSITIONS, fielderNumber } from '../../../baseball/positions.js';
import { sumOf } from '../../../game/grading.js';
import type { PlayerSeason } from '../../../game/season.js';
import { type Card, X_CHANCES } from '../card.js';
import { type RangeReading, rangeColumn } from '../charts/fielding.js';
import type { Charts } from '../charts/index.js';
import { type Rates, ratesOf } from './rates.js';

/** What the 30 X chances come to behind some fielders, in chances. */
export interface XOdds {
  hits: Rates;
  doublePlayBalls: number;
  deepFlies: number;
}

const MIDDLING_RANGE = 3;
/** How often a batter beats out an SPD, and how often a `#` finds its fielder playing in or holding a runner. */
const BEATEN_OUT = 0.6;
const OUT_OF_PLACE = 0.05;

export function xOddsOf(
  fielders: readonly PlayerSeason[],
  glovesOf: (player: PlayerSeason) => Card['fielding'],
  charts: Charts,
): XOdds {
  const chances = new Map<RangeReading, number>();
  for (const position of FIELD_POSITIONS) {
    const outsAt = new Map<number, number>([[MIDDLING_RANGE, 1]]);
    for (const player of fielders) {
      const outs = player.fielding[position]?.outs;
      const range = outs && glovesOf(player)[position]?.range;
      if (outs && range) outsAt.set(range, (outsAt.get(range) ?? 0) + outs);
    }
    const whole = sumOf([...outsAt.values()], (outs) => outs);
    for (const [range, outs] of outsAt) {
      for (const reading of rangeColumn(charts.range, fielderNumber(position), range).values())
        chances.set(reading, (chances.get(reading) ?? 0) + (X_CHANCES[position] * outs) / whole / 20);
    }
  }
  const of = (...readings: RangeReading[]): number => sumOf(readings, (reading) => chances.get(reading) ?? 0);
  const single = of('SI1', 'SI2') + BEATEN_OUT * of('SPD') + OUT_OF_PLACE * of('G1#', 'G2#', 'G3#');
  return {
    hits: { ...ratesOf(() => 0), single, double: of('DO2', 'DO3'), triple: of('TR3') },
    doublePlayBalls: of('G1', 'G1#'),
    deepFlies: of('F1', 'F2'),
  };
}
