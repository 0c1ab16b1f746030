import type { Side } from '../../../baseball/situation.js';
import { ofSide } from '../../../baseball/situation.js';
import type { Stamina } from '../../../game/ruleset.js';
import { outingOf } from '../../../game/scene.js';
import { count } from '../../../game/wording.js';
import type { JhmlScene } from '../parts.js';
import { closerOuts, dotOf, hasStandInCatcher, isPastDot } from './fatigue.js';
import { baserunnersToSpare, runsToSpare } from './triggers.js';

/** What is left of a pitcher who is one, or two, baserunners or runs from tiring. */
const NEAR_A_LIMIT = [0, 0.15, 0.3];
/** How much of him is gone by the end of his dot inning. */
const USED_BY_DOT = 0.8;
const LEAST = 0.05;

/** He is `spent` only when it will last: a new pitcher is no cure for a cold arm or a stand-in catcher. */
export function stamina(scene: JhmlScene, side: Side): Stamina {
  const { tired, cold } = ofSide(scene.live.table.strain, side);
  if (tired) return { spent: true, left: 0, text: `tired: ${tired}` };
  const { left, text } = reserve(scene, side);
  if (hasStandInCatcher(scene, side)) return { spent: false, left, text: 'tired while a stand-in catches (section J)' };
  if (cold > 0) return { spent: false, left, text: `tired for ${count(cold, 'more batter')} (L.21.7)` };
  return { spent: false, left, text };
}

function reserve({ game, live }: JhmlScene, side: Side): Pick<Stamina, 'left' | 'text'> {
  const strain = ofSide(live.table.strain, side);
  const outing = outingOf(live, side);
  if (strain.closing) {
    const rating = closerOuts(game, outing) ?? 0;
    const outs = rating - outing.outs;
    if (outs <= 0) return { left: NEAR_A_LIMIT[1] ?? 0, text: `closer(${rating}), 1 baserunner from tiring` };
    return {
      left: Math.min(1, 0.3 + 0.15 * outs),
      text: `closer(${rating}), ${count(outs, 'out')} left`,
    };
  }
  // The home side's pitcher has finished with this inning once his side is batting.
  const inning = live.situation.inning + Number(side === 'home' && live.situation.batting === 'home');
  const dot = dotOf(game, outing);
  let left = Math.max(LEAST, 1 - (USED_BY_DOT * outing.outs) / (3 * dot));
  let text = `${outing.started ? 'starter' : 'relief'}(${dot})`;
  if (strain.runs.length > 0) left = Math.min(left, NEAR_A_LIMIT[runsToSpare(strain, inning).spare] ?? 1);
  if (isPastDot(game, outing, inning, outing.outs)) {
    const { spare } = baserunnersToSpare(strain, outing, inning, outing.outs);
    left = Math.min(left, NEAR_A_LIMIT[spare] ?? 1);
    text += `, ${count(spare, 'baserunner')} from tiring`;
  } else text += ', fresh';
  return { left, text };
}
