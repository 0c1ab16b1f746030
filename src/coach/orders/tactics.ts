import { spotOf } from '../../baseball/lineup.js';
import { type Base, leadBase, occupied, opponent, runnerOn, type Side } from '../../baseball/situation.js';
import { depthApplies, refuseOffense } from '../../game/calls.js';
import type { DefensiveCall, OffensiveCall, Question } from '../../game/decisions.js';
import { dueUp, outingOf, type Scene } from '../../game/scene.js';
import { bestChoice } from '../computer/choices.js';
import { inForce, type Order, type Ordered, ordersOf } from './order.js';

/** The weighted on-base average of a hitter worth walking. */
const STAR_HITTER = 0.39;
const HOLDS: Record<'everyone' | 'first' | 'nobody', readonly Base[]> = { everyone: [1, 2], first: [1], nobody: [] };
const DARING = { cautious: -1, normal: 0, bold: 1 };

/** Bunts, the hit and run, and steals. Such an order simply waits for a moment at which the play is legal. */
export function orderedOffense(scene: Scene, side: Side, orders: readonly Order[]): Ordered | null {
  const { game, live } = scene;
  const { situation } = live;
  if (!leadBase(situation.bases)) return null;
  const batter = dueUp(live, side);
  const calls: [Order, OffensiveCall][] = [];
  const spot = spotOf(live.lineups[side], batter);
  const isPitcher = spot?.position === 'P' && !spot.pinch && !game.scouting(batter).batting;
  for (const order of inForce(orders, 'bunt', situation, side)) {
    const squeezeIsOn = situation.bases[2] !== null;
    if (order.play === 'never' || (order.play === 'squeeze') !== squeezeIsOn) continue;
    if (order.target ? order.target === batter : isPitcher) calls.push([order, { play: order.play }]);
  }
  for (const order of inForce(orders, 'hit-and-run', situation, side)) {
    if (order.player === batter && situation.outs < 2) calls.push([order, { play: 'hit-and-run' }]);
  }
  const steals = inForce(orders, 'steal', situation, side);
  for (const base of occupied(situation.bases).filter((each) => each < 3)) {
    const runner = runnerOn(situation.bases, base);
    const order = steals.find(({ player }) => player === runner) ?? steals.find(({ player }) => player === null);
    if (!order) continue;
    for (const play of ['lead', 'steal'] as const) {
      const call = { play, runners: [base] };
      if (refuseOffense(scene, call)) continue;
      const { safe, out } = game.ruleset.stealOdds(scene, call);
      if (safe > 0 && 100 * safe >= order.odds * (safe + out)) calls.push([order, call]);
    }
  }
  const legal = calls.find(([, call]) => !refuseOffense(scene, call));
  return legal ? { order: legal[0], decision: { type: 'swing', call: legal[1] } } : null;
}

/** An intentional walk, which is ordered only with first base open and a man on. */
export function orderedWalk({ game, live }: Scene, side: Side, orders: readonly Order[]): Ordered | null {
  const { situation } = live;
  if (situation.bases[0] || !leadBase(situation.bases)) return null;
  const batter = dueUp(live, opponent(side));
  const arm = game.player(outingOf(live, side).player).throws;
  const isStar = (game.scouting(batter).batting?.[arm] ?? 0) >= STAR_HITTER;
  const order = inForce(orders, 'walk', situation, side).find((each) =>
    each.batter ? each.batter.id === batter : isStar,
  );
  return order ? { order, decision: { type: 'intentional-walk' } } : null;
}

/** The depth and holds that orders call for now, if they differ from playing straight up. */
export function orderedDefense(scene: Scene, side: Side, orders: readonly Order[]): Ordered | null {
  const { situation } = scene.live;
  const isLegal = (call: DefensiveCall): boolean => !scene.game.ruleset.refuseDefense(scene, call);
  const depth = inForce(orders, 'depth', situation, side).find(
    (order) => situation.outs < 2 && depthApplies(scene, order) && isLegal({ depth: order.depth }),
  );
  const hold = leadBase(situation.bases)
    ? inForce(orders, 'hold', situation, side).find(({ runners }) => isLegal({ depth: 'back', holds: HOLDS[runners] }))
    : undefined;
  const order = depth ?? hold;
  const call: DefensiveCall = { depth: depth?.depth ?? 'back', ...(hold && { holds: HOLDS[hold.runners] }) };
  return order ? { order, decision: { type: 'pitch', call } } : null;
}

/** Whether to send runners, and where to throw. */
export function orderedChoice(scene: Scene, question: Question, orders: readonly Order[]): Ordered | null {
  const choose = (order: Order, choice: number): Ordered => ({ order, decision: { type: 'choose', choice } });
  if (question.side === scene.live.situation.batting) {
    const [order] = ordersOf(orders, 'running');
    return order && order.boldness !== 'ask'
      ? choose(order, bestChoice(scene, question, DARING[order.boldness]))
      : null;
  }
  const [order] = ordersOf(orders, 'throw');
  if (!order || order.to === 'ask') return null;
  const targets: number[] = question.choices.map((choice) => (choice.move === 'throw' ? choice.dash.to : 0));
  return choose(order, order.to === 'lead' ? targets.indexOf(Math.max(...targets)) : bestChoice(scene, question));
}
