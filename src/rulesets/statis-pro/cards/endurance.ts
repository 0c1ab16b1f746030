import type { PitchingSeason } from '../../../game/season.js';
import type { PitcherCard } from '../card.js';

export interface Workload {
  line: PitchingSeason;
  /** Regressed, so that one bad outing does not make an iron man. */
  era: number;
}

type Endurance = Pick<PitcherCard, 'sr' | 'rr'>;

const POINTS_PER_ERA = 1.75;
const HIGHEST = 20;
const LEAST = 3;
const REGULAR_STARTER = { starts: 10, outsAGame: 12, sr: 12 };
/** A starter rests three days, so a club that plays daily needs four. */
const LEAST_STARTERS = 4;
const LEAST_RELIEVERS = 4;

/** A poorer pitcher has more points because he spends them faster. */
function points({ line, era }: Workload, outings: number): number {
  const exact = POINTS_PER_ERA * era + (line.H + line.BB) / Math.max(1, outings);
  return Math.min(HIGHEST, Math.max(LEAST, Math.round(exact)));
}

const reliefsOf = ({ line }: Workload): number => line.G - line.GS;
const outsAGame = ({ line }: Workload): number => line.outs / Math.max(1, line.G);

function asStarter(pitcher: Workload): number {
  const { GS } = pitcher.line;
  const regular = GS >= REGULAR_STARTER.starts && outsAGame(pitcher) >= REGULAR_STARTER.outsAGame;
  return Math.max(regular ? REGULAR_STARTER.sr : 0, points(pitcher, GS + reliefsOf(pitcher) / 2));
}

function asReliever(pitcher: Workload): number {
  const { GS } = pitcher.line;
  if (GS > reliefsOf(pitcher)) return Math.max(LEAST, Math.round(asStarter(pitcher) / 2));
  return points(pitcher, 2 * GS + reliefsOf(pitcher));
}

/** SR and RR for one club's pitchers. Where too few of them started, or relieved, the likeliest others are rated for it. */
export function staffEndurance<T extends Workload>(staff: readonly T[]): (pitcher: T) => Endurance {
  const atLeast = (least: number, didIt: (pitcher: T) => boolean, fitness: (pitcher: T) => number): Set<T> => {
    const chosen = new Set(staff.filter(didIt));
    for (const pitcher of staff.toSorted((a, b) => fitness(b) - fitness(a)))
      if (chosen.size < least) chosen.add(pitcher);
    return chosen;
  };
  const starters = atLeast(LEAST_STARTERS, ({ line }) => line.GS > 0, outsAGame);
  const relievers = atLeast(
    LEAST_RELIEVERS,
    (pitcher) => reliefsOf(pitcher) > 0 || !starters.has(pitcher),
    ({ line }) => -line.GS,
  );
  return (pitcher) => ({
    sr: starters.has(pitcher) ? asStarter(pitcher) : 0,
    rr: relievers.has(pitcher) ? asReliever(pitcher) : 0,
  });
}
