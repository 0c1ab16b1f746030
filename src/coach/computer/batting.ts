import { spotOf } from '../../baseball/lineup.js';
import { isRefusal } from '../../baseball/refusal.js';
import { leadOf, type Side } from '../../baseball/situation.js';
import { refuseOffense } from '../../game/calls.js';
import { type ChangeDecision, checkChange } from '../../game/changes.js';
import type { Decision, OffensiveCall } from '../../game/decisions.js';
import { dueUp, type Scene } from '../../game/scene.js';
import { rankPinchHitters, rankRelievers } from './bench.js';

const SWING_AWAY: Decision = { type: 'swing', call: { play: 'swing' } };

export function manageOffense(scene: Scene, side: Side): Decision {
  const { game, live } = scene;
  const { situation } = live;
  const batter = dueUp(live, side);
  const isPitcher = game.scouting(batter).batting === null && spotOf(live.lineups[side], batter)?.position === 'P';
  if (isPitcher && situation.inning >= 6 && leadOf(situation, side) <= 0 && rankRelievers(scene, side).length > 1) {
    const [hitter] = rankPinchHitters(scene, side);
    const change: ChangeDecision | undefined = hitter && { type: 'pinch', player: hitter.id, replaces: batter };
    if (change && game.scouting(hitter?.id ?? batter).batting && !isRefusal(checkChange(scene, side, change)))
      return change;
  }
  const bunt: OffensiveCall = { play: 'sacrifice' };
  if (isPitcher && situation.bases[0] && !situation.bases[2] && !refuseOffense(scene, bunt))
    return { type: 'swing', call: bunt };
  if (!situation.bases[0] || situation.bases[1]) return SWING_AWAY;
  for (const play of ['lead', 'steal'] as const) {
    const call = { play, runners: [1] } as const;
    if (refuseOffense(scene, call)) continue;
    const { safe, out } = game.ruleset.stealOdds(scene, call);
    if (safe > 2.6 * out) return { type: 'swing', call };
  }
  return SWING_AWAY;
}
