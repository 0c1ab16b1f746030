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

/** L.10, for starters. */
export function runsToSpare(strain: Strain, inning: number): Margin {
  let thisInning = 0;
  let twoInnings = 0;
  let threeInnings = 0;
  for (const scored of strain.runs) {
    if (scored >= inning) thisInning++;
    if (scored >= inning - 1) twoInnings++;
    if (scored >= inning - 2) threeInnings++;
  }
  const margin = nearer(
    { spare: 5 - thisInning, limit: 'five runs in an inning (L.10)' },
    { spare: 6 - twoInnings, limit: 'six runs in two innings (L.10)' },
  );
  return nearer(margin, { spare: 7 - threeInnings, limit: 'seven runs in three innings (L.10)' });
}
