import type { Pace } from '../pace/seat.js';
import { ALWAYS, type Order, ordersOf } from './order.js';

const EVERYONES: readonly Order[] = [
  { kind: 'steal', player: null, odds: 75, when: ALWAYS },
  { kind: 'bunt', target: null, play: 'sacrifice', when: ALWAYS },
  { kind: 'running', boldness: 'normal' },
  { kind: 'throw', to: 'best' },
];
const HOOK: Order = { kind: 'hook', who: 'anyone', at: 'spent' };
const BULLPEN: Order = { kind: 'bullpen', player: null, when: ALWAYS, atOnce: false };

/**
 * The orders that a manager has without giving them. His own orders of a kind take their place.
 * They substitute nobody, except that key moments brings a hook, and any hook needs a bullpen.
 */
export function defaultOrders(pace: Pace, own: readonly Order[]): Order[] {
  if (pace === 'autopilot') return [];
  const hooks = ordersOf(own, 'hook');
  const hooked = hooks.length > 0 || pace === 'key-moments';
  const hasRoles = ordersOf(own, 'bullpen').some((order) => !order.atOnce);
  return [
    ...EVERYONES.filter(({ kind }) => !own.some((order) => order.kind === kind)),
    ...(hooked && hooks.length === 0 ? [HOOK] : []),
    ...(hooked && !hasRoles ? [BULLPEN] : []),
  ];
}
