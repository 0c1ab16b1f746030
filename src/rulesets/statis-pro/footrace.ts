import type { Origin, Target } from '../../baseball/play.js';
import type { Dash } from '../../game/decisions.js';
import { flipNumber } from './deck.js';
import type { StatisUmpire } from './parts.js';
import { countThrough, lastOfFirst, NUMBERS, type RandomNumber, ROW } from './random-number.js';

/** A runner's try for a base, safe on 11 through `limit`, raised by some rows of the chart. */
export function dashFor(from: Origin, to: Target, limit: RandomNumber, rows = 0): Dash {
  return { from, to, safe: Math.min(NUMBERS, countThrough(limit) + rows * ROW) / NUMBERS };
}

/** Flips for the runner against the throw. */
export function beatsThrow(umpire: StatisUmpire, dash: Dash): boolean {
  const limit = lastOfFirst(Math.round(dash.safe * NUMBERS));
  const safe = flipNumber(umpire) <= limit;
  umpire.dice.explain?.(`${safe ? 'safe' : 'out'}, needing 11-${limit}`);
  return safe;
}
