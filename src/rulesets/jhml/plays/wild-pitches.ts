import { leadBase } from '../../../baseball/situation.js';
import { fielderOf, pitcherOf } from '../../../game/scene.js';
import { catcherOf } from '../defense.js';
import type { JhmlUmpire } from '../parts.js';
import { d20, whiteDie, within } from '../rolls.js';
import { pitchingOf } from '../usable-cards.js';

/**
 * The d20 that goes with each roll while men are on (section F). After a check the batter is still up, whatever came
 * of it, and his manager makes a new call: K.3 lets a runner steal then.
 */
export function pitchGoesAstray(umpire: JhmlUmpire): boolean {
  const { game, dice, live } = umpire;
  if (!leadBase(live.situation.bases)) return false;
  const roll = d20(dice);
  if (roll > 2) return false;
  dice.explain?.(roll === 1 ? 'wild pitch check' : 'balk or passed ball check');
  const catcher = game.nameOf(fielderOf(umpire, 2).id);
  if (roll === 1) {
    const { wp } = pitchingOf(game, pitcherOf(umpire));
    if (within(dice, wp, 'wp', 'wild pitch', 'no wild pitch')) umpire.record({ kind: 'wild-pitch', runners: 1 });
    else umpire.note(`A pitch in the dirt, and ${catcher} smothers it.`);
    return true;
  }
  const balk = whiteDie(dice) <= 3;
  dice.explain?.(balk ? 'balk check' : 'passed ball check');
  if (balk) checkBalk(umpire);
  else if (!isPassedBall(umpire)) umpire.note(`${catcher} juggles the pitch, but keeps it in front of him.`);
  return true;
}

export function checkBalk(umpire: JhmlUmpire): void {
  const { game, dice } = umpire;
  const pitcher = pitcherOf(umpire);
  if (within(dice, pitchingOf(game, pitcher).bk, 'bk', 'balk', 'no balk')) umpire.record({ kind: 'balk', runners: 1 });
  else umpire.note(`${game.nameOf(pitcher.id)} steps off the rubber. No balk.`);
}

/** Rolls against the catcher's pb, and records the passed ball if there is one. */
export function isPassedBall(umpire: JhmlUmpire): boolean {
  const passed = within(umpire.dice, catcherOf(umpire).pb, 'pb', 'passed ball', 'no passed ball');
  if (passed) umpire.record({ kind: 'passed-ball', runners: 1 });
  return passed;
}
