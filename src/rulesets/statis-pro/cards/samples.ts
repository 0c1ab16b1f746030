import type { BattingSeason, PitchingSeason } from '../../../game/season.js';
import { addTo, emptyTally, pooled, scaled, sizeOf, type Tally } from './tally.js';

/** From this many turns a man's record stands as it is. */
const FULL_SAMPLE = 200;
/** The borrowed turns that make up a record with none of its own. */
const MOST_BORROWED = 100;

/** For a league too small to have averages of its own. */
const ORDINARY: Tally = { '1B': 0.16, '2B': 0.045, '3B': 0.006, HR: 0.024, K: 0.16, W: 0.085, HBP: 0.008, out: 0.512 };

/** His turns at bat, leaving out sacrifice bunts and intentional walks, which managers call and no card decides. */
export function battingTally(line: BattingSeason): Tally {
  const { AB, H, HR, BB, IBB, SO, HBP, SF } = line;
  const singles = Math.max(0, H - line['2B'] - line['3B'] - HR);
  return {
    '1B': singles,
    '2B': line['2B'],
    '3B': line['3B'],
    HR,
    K: SO,
    W: Math.max(0, BB - IBB),
    HBP,
    out: Math.max(0, AB + SF - H - SO),
  };
}

/** A pitcher's card has no extra-base hits, so all his hits are counted as singles. */
export function pitchingTally({ BF, H, BB, IBB, SO, HBP }: PitchingSeason): Tally {
  return { ...emptyTally(), '1B': H, K: SO, W: Math.max(0, BB - IBB), HBP, out: Math.max(0, BF - H - SO - BB - HBP) };
}

/** A record as chances, after adding so many turns at the usual rates. */
export function blended(record: Tally, usual: Tally, turns: number): Tally {
  const sum = addTo(scaled(usual, turns), record);
  return scaled(sum, 1 / sizeOf(sum));
}

export function averageOf(records: readonly Tally[]): Tally {
  return blended(pooled(records), ORDINARY, 1);
}

/**
 * Gives each record's chances. A short one is filled out from the others who played as little, who are mostly
 * poor players; so the league's totals hold, and a man who went 1 for 1 is no star.
 */
export function regressor(records: readonly Tally[]): (record: Tally) => Tally {
  const short = records.filter((record) => sizeOf(record) < FULL_SAMPLE / 2);
  const fringe = blended(pooled(short), averageOf(records), FULL_SAMPLE);
  return (record) => blended(record, fringe, MOST_BORROWED * Math.max(0, 1 - sizeOf(record) / FULL_SAMPLE) ** 2);
}
