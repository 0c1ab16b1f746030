import type { Outing } from '../../../game/state.js';
import type { Strain } from '../parts.js';

// How many more a pitcher can allow before he tires, and the limit that he has reached once that is none.

function baserunnersSince({ baserunners }: Strain, inning: number): number {
  let count = 0;
  for (const runner of baserunners) if (runner.inning >= inning) count++;
  return count;
}

/** L.5. `outs` is how many he has. */
export function baserunnersToSpare(strain: Strain, { started }: Outing, inning: number, outs: number): number {
  const spare = Math.min(3 - baserunnersSince(strain, inning), 4 - baserunnersSince(strain, inning - 1));
  if (started) return spare;
  let inThreeOuts = 0;
  for (const runner of strain.baserunners) if (runner.outs > outs - 3) inThreeOuts++;
  return Math.min(spare, 3 - inThreeOuts);
}

export function baserunnerLimit(strain: Strain, inning: number): string {
  if (baserunnersSince(strain, inning) >= 3) return 'three baserunners in an inning (L.5)';
  return baserunnersSince(strain, inning - 1) >= 4
    ? 'four baserunners in two innings (L.5)'
    : 'three baserunners in three outs (L.5)';
}

const RUN_LIMITS = [
  { runs: 5, innings: 1, words: 'five runs in an inning (L.10)' },
  { runs: 6, innings: 2, words: 'six runs in two innings (L.10)' },
  { runs: 7, innings: 3, words: 'seven runs in three innings (L.10)' },
];
type RunLimit = (typeof RUN_LIMITS)[number];

function runsShortOf({ runs, innings }: RunLimit, strain: Strain, inning: number): number {
  let spare = runs;
  for (const scored of strain.runs) if (scored > inning - innings) spare--;
  return spare;
}

/** L.10, for starters. */
export function runsToSpare(strain: Strain, inning: number): number {
  let spare = Number.POSITIVE_INFINITY;
  for (const limit of RUN_LIMITS) spare = Math.min(spare, runsShortOf(limit, strain, inning));
  return spare;
}

/** The one that he is furthest past. */
export function runLimit(strain: Strain, inning: number): string {
  const spare = runsToSpare(strain, inning);
  return (RUN_LIMITS.find((limit) => runsShortOf(limit, strain, inning) === spare) as RunLimit).words;
}
