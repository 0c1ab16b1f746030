import type { Spot } from '../baseball/lineup.js';
import type { Origin, Play, Target } from '../baseball/play.js';
import type { PlayerId } from '../baseball/positions.js';
import type { Base, Side } from '../baseball/situation.js';
import type { Move } from '../baseball/substitution.js';

export const DEPTHS = ['back', 'corners', 'in', 'squeeze'] as const;
export type Depth = (typeof DEPTHS)[number];

export interface DefensiveCall {
  depth: Depth;
  /** The bases at which any runner is held. Left out, the ruleset's default holds apply. */
  holds?: readonly Base[];
}

export const STRAIGHT_UP: DefensiveCall = { depth: 'back' };

export const SWINGS = ['swing', 'sacrifice', 'squeeze', 'hit-and-run', 'bunt-for-hit'] as const;
export type Swing = (typeof SWINGS)[number];

/** On a `steal` the runners go; on a `lead` they first try for a good lead, and go only if they get it. */
export interface StealCall {
  play: 'steal' | 'lead';
  /** The bases that they leave, lead runner first. */
  runners: readonly Base[];
}

export type OffensiveCall = { play: Swing } | StealCall;

export function isSteal(call: OffensiveCall): call is StealCall {
  return call.play === 'steal' || call.play === 'lead';
}

export const BULLPEN_ACTIONS = ['warm', 'sit', 'keep-up'] as const;

export interface BullpenOrder {
  action: (typeof BULLPEN_ACTIONS)[number];
  player: PlayerId;
}

export type Decision =
  | { type: 'starter'; player: PlayerId }
  | { type: 'lineup'; order: readonly Spot[] }
  | { type: 'pitch'; call: DefensiveCall }
  | { type: 'intentional-walk' }
  | { type: 'swing'; call: OffensiveCall }
  /** A pinch hitter or a pinch runner, according to where the man he replaces is. */
  | { type: 'pinch'; player: PlayerId; replaces: PlayerId }
  | { type: 'realign'; moves: readonly Move[] }
  | ({ type: 'bullpen' } & BullpenOrder)
  /** The index of one of a question's choices. */
  | { type: 'choose'; choice: number }
  | { type: 'concede' };

/** A runner's try for a base. `safe` is his chance, from 0 to 1, if the throw goes for him. */
export interface Dash {
  from: Origin;
  to: Target;
  safe: number;
  /** His chance of turning back safely to the base he left, where the rules let him. What remains is an out. */
  back?: number;
}

export type Choice =
  | { move: 'hold' }
  | { move: 'send'; dashes: readonly Dash[] }
  | { move: 'throw'; dash: Dash }
  /** Let the runner have his base, and instead retire the batter, or keep him from moving up. */
  | { move: 'take-the-out' | 'cut-off' };

/** A choice in the middle of a play. It may wait for days. */
export interface Question {
  side: Side;
  /** The play as it stands if nobody goes any farther, or a sentence of plain text where nothing is settled yet. */
  sofar: Play | string;
  choices: readonly Choice[];
}
