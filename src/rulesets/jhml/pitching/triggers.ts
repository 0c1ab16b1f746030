import type { Outing } from '../../../game/state.js';
import type { Strain } from '../parts.js';

/** How many more a pitcher can allow before he tires, and the limit that he would reach. */
export interface Margin {
  spare: number;
  limit: string;
}

function nearer(one: Margin, other: Margin): Margin {
  return other.spare < one.spare ? other : one;
}

/** L.5. `outs` is how many he has. */
export function baserunnersToSpare({ baserunners }: Strain, { started }: Outing, inning: number, outs: number): Margin {
  let thisInning = 0;
  let twoInnings = 0;
  let threeOuts = 0;
  for (const runner of baserunners) {
    if (runner.inning === inning) thisInning++;
    if (runner.inning >= inning - 1) twoInnings++;
    if (runner.outs > outs - 3) threeOuts++;
  }
  const margin = nearer(
    { spare: 3 - thisInning, limit: 'three baserunners in an inning (L.5)' },
    { spare: 4 - twoInnings, limit: 'four baserunners in two innings (L.5)' },
  );
  return started ? margin : nearer(margin, { spare: 3 - threeOuts, limit: 'three baserunners in three outs (L.5)' });
}

const RUN_LIMITS = [
  { runs: 5, innings: 1, limit: 'five runs in an inning (L.10)' },
  { runs: 6, innings: 2, limit: 'six runs in two innings (L.10)' },
  { runs: 7, innings: 3, limit: 'seven runs in three innings (L.10)' },
];

/** L.10, for starters. */
export function runsToSpare(strain: Strain, inning: number): Margin {
  return RUN_LIMITS.map(({ runs, innings, limit }) => {
    let spare = runs;
    for (const scored of strain.runs) if (scored > inning - innings) spare--;
    return { spare, limit };
  }).reduce(nearer);
}
