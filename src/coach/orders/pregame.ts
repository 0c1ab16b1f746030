import type { Spot } from '../../baseball/lineup.js';
import type { PlayerId } from '../../baseball/positions.js';
import { isRefusal } from '../../baseball/refusal.js';
import { opponent, type Side } from '../../baseball/situation.js';
import type { Ballgame } from '../../game/ballgame.js';
import type { Hand } from '../../game/cards.js';
import { checkLineup, refuseStarter } from '../../game/opening.js';
import type { GameState } from '../../game/state.js';
import { type Order, type Ordered, ordersOf, usesDh } from './order.js';

/** The first man in the rotation, after the one who started last, who may start. */
export function orderedStarter(
  game: Ballgame,
  side: Side,
  orders: readonly Order[],
  lastStarter: PlayerId | null,
): Ordered | null {
  const [order] = ordersOf(orders, 'rotation');
  if (!order) return null;
  const next = order.starters.indexOf(lastStarter ?? '') + 1;
  const turns = [...order.starters.slice(next), ...order.starters.slice(0, next)];
  const player = turns.find((id) => !refuseStarter(game, side, id));
  if (player) return { order, decision: { type: 'starter', player } };
  return { order, failed: `Nobody in your rotation may start. ${refuseStarter(game, side, turns[0] ?? '')?.refused}` };
}

/** The arm that a side's lineup will face; taken as right until both starters are known. */
export function opposingArm(game: Ballgame, { starters }: GameState, side: Side): Hand {
  const theirs = starters[opponent(side)];
  return starters[side] && theirs ? game.player(theirs).throws : 'R';
}

/** A saved order with today's starter in the pitcher's place. */
export function withStarter(order: readonly Spot[], starter: PlayerId): Spot[] {
  return order.map((spot) => (spot.position === 'P' ? { player: starter, position: 'P' } : spot));
}

export function orderedLineup(game: Ballgame, state: GameState, side: Side, orders: readonly Order[]): Ordered | null {
  const starter = state.starters[side] as PlayerId;
  const arm = opposingArm(game, state, side);
  const order = ordersOf(orders, 'lineup').find(
    (saved) => saved.against === arm && usesDh(saved.order) === game.setup.dh,
  );
  if (!order) return null;
  const spots = withStarter(order.order, starter);
  const lineup = checkLineup(game, side, starter, spots);
  if (isRefusal(lineup)) return { order, failed: `Your saved lineup cannot be used. ${lineup.refused}` };
  return { order, decision: { type: 'lineup', order: spots } };
}
