import type { PlayerId } from '../../baseball/positions.js';
import { nextHalf, opponent, type Side, type Situation } from '../../baseball/situation.js';
import { refuseBullpen } from '../../game/calls.js';
import { battingSide, dueUp, outingOf, type Scene } from '../../game/scene.js';
import { rankRelievers } from '../computer/bench.js';
import { firstThatWorks, hasPlayed, tryChange } from './changes.js';
import { inForce, type Order, type Ordered, type OrderOf, ordersOf } from './order.js';

/** The share of his stamina at which a pitcher is tiring. */
export const TIRING = 0.25;

/** An order that covers the pitcher but has nothing to do yet, because the reliever is still getting warm. */
export const WARMING = 'warming';

type Role = OrderOf<'bullpen'>;

/** The hook that covers the man on the mound: one for his role comes before one for anyone. */
export function hookFor({ live }: Scene, side: Side, orders: readonly Order[]): OrderOf<'hook'> | undefined {
  const role = outingOf(live, side).started ? 'starter' : 'reliever';
  const hooks = ordersOf(orders, 'hook');
  return hooks.find(({ who }) => who === role) ?? hooks.find(({ who }) => who === 'anyone');
}

/** `soon` is the last moment to get a reliever up. */
function hookStage(scene: Scene, side: Side, hook: OrderOf<'hook'>): 'now' | 'soon' | null {
  const { spent, left } = scene.game.ruleset.stamina(scene, side);
  const { runs, outs } = outingOf(scene.live, side);
  const runsToGo = (hook.runs ?? Number.POSITIVE_INFINITY) - runs;
  const outsToGo = (hook.innings ?? Number.POSITIVE_INFINITY) * 3 - outs;
  const tired = hook.at === 'tiring' ? left <= TIRING : hook.at === 'spent' && spent;
  if (tired || runsToGo <= 0 || outsToGo <= 0) return 'now';
  const nearlyTired = hook.at !== 'never' && left <= (hook.at === 'tiring' ? 2 * TIRING : TIRING);
  return nearlyTired || runsToGo === 1 || outsToGo <= 2 ? 'soon' : null;
}

/** The bullpen roles that fit a situation and the batter who is due. */
function rolesFor(scene: Scene, side: Side, orders: readonly Order[], situation: Situation): Role[] {
  const { game, live } = scene;
  const batter = game.player(dueUp(live, opponent(side)));
  return inForce(orders, 'bullpen', situation, side).filter(({ player, against }) => {
    if (!against) return true;
    const known = game.roster(side).find(({ id }) => id === player);
    return (known ? battingSide(batter, known) : batter.bats) === against;
  });
}

/** The men whom some roles would use, in the order given. "The best available" means whoever is already up. */
function relieversFor(scene: Scene, side: Side, roles: readonly Role[]): [Role, PlayerId][] {
  const up = scene.game.ruleset.bullpen?.report(scene, side).map(({ player }) => player) ?? [];
  return roles.flatMap((role): [Role, PlayerId][] => {
    if (role.player) return hasPlayed(scene, side, role.player) ? [] : [[role, role.player]];
    return [...new Set([...up, ...rankRelievers(scene, side).map(({ id }) => id)])].map((id) => [role, id]);
  });
}

function bringIn(scene: Scene, side: Side, order: Order, player: PlayerId): Ordered {
  return tryChange(scene, side, order, { type: 'realign', moves: [{ player, position: 'P' }] });
}

/** Brings in the first of some relievers who can pitch, after warming him where that is needed. */
function callOn(
  scene: Scene,
  side: Side,
  relievers: [Role, PlayerId][],
  now: boolean,
): Ordered | typeof WARMING | null {
  const up = scene.game.ruleset.bullpen?.report(scene, side) ?? [];
  let failure: Ordered | null = null;
  for (const [order, player] of relievers) {
    const entry = up.find((each) => each.player === player);
    if (entry && (entry.state !== 'warm' || !now)) return WARMING;
    if (!entry && !refuseBullpen(scene, side, { action: 'warm', player }))
      return { order, decision: { type: 'bullpen', action: 'warm', player } };
    if (!now) continue;
    const change = bringIn(scene, side, order, player);
    if ('decision' in change) return change;
    failure ??= change;
  }
  return failure;
}

/** Hooks, bullpen roles and the warm-ups that they need, whether the side is in the field or at bat. */
export function orderedStaff(scene: Scene, side: Side, orders: readonly Order[]): Ordered | typeof WARMING | null {
  const { live } = scene;
  const fielding = live.situation.batting !== side;
  // A reliever who gets up with two out is warm for the next inning, and no sooner than he need be.
  if (!fielding && (!scene.game.ruleset.bullpen || live.situation.outs < 2)) return null;
  const outing = outingOf(live, side);
  const now = fielding && !outing.owesBatter;
  const roles = rolesFor(scene, side, orders, fielding ? live.situation : nextHalf(live.situation));

  const atOnce = roles.filter((role) => role.atOnce);
  const alreadyIn = atOnce.some(({ player }) => (player ? player === outing.player : !outing.started));
  const called = alreadyIn ? null : callOn(scene, side, relieversFor(scene, side, atOnce), now);
  if (called) return called;

  const hook = hookFor(scene, side, orders);
  const stage = hook && hookStage(scene, side, hook);
  if (!hook || !stage || outing.owesBatter || (!fielding && stage !== 'now')) return null;
  const relieved = callOn(scene, side, relieversFor(scene, side, roles), now && stage === 'now');
  const nobody: Ordered = { order: hook, failed: 'None of your bullpen orders has a pitcher for this moment.' };
  return relieved ?? (now && stage === 'now' ? nobody : null);
}

/** A pitcher for an empty mound, from the bullpen roles. */
export function orderedPitcher(scene: Scene, side: Side, orders: readonly Order[]): Ordered | null {
  const relievers = relieversFor(scene, side, rolesFor(scene, side, orders, scene.live.situation));
  return firstThatWorks(relievers.map(([order, player]) => bringIn(scene, side, order, player)));
}
