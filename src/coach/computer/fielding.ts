import { isRefusal } from '../../baseball/refusal.js';
import { leadOf, type Side } from '../../baseball/situation.js';
import { refuseBullpen } from '../../game/calls.js';
import { type ChangeDecision, checkChange } from '../../game/changes.js';
import { type Decision, STRAIGHT_UP } from '../../game/decisions.js';
import type { Scene } from '../../game/scene.js';
import { rankRelievers } from './bench.js';

const TIRING = 0.25;

/** Gets a reliever up, where the ruleset calls for that and the pitcher is tiring. */
export function warmUp(scene: Scene, side: Side): Decision | null {
  const { ruleset } = scene.game;
  if (!ruleset.bullpen || ruleset.stamina(scene, side).left > TIRING || ruleset.bullpen.report(scene, side).length > 0)
    return null;
  const reliever = rankRelievers(scene, side).find(
    ({ id }) => !refuseBullpen(scene, side, { action: 'warm', player: id }),
  );
  return reliever ? { type: 'bullpen', action: 'warm', player: reliever.id } : null;
}

/** The best pitching change that is legal right now. */
export function callReliever(scene: Scene, side: Side): ChangeDecision | null {
  for (const { id } of rankRelievers(scene, side)) {
    const change: ChangeDecision = { type: 'realign', moves: [{ player: id, position: 'P' }] };
    if (!isRefusal(checkChange(scene, side, change))) return change;
  }
  return null;
}

export function manageDefense(scene: Scene, side: Side): Decision {
  const { situation } = scene.live;
  const move =
    (scene.game.ruleset.stamina(scene, side).spent ? callReliever(scene, side) : null) ?? warmUp(scene, side);
  if (move) return move;
  const lead = leadOf(situation, side);
  const cutOffTheRun = situation.bases[2] && situation.outs < 2 && situation.inning >= 7 && lead >= -1 && lead <= 1;
  return { type: 'pitch', call: cutOffTheRun ? { depth: 'in' } : STRAIGHT_UP };
}
