import type { PlayerId } from '../baseball/positions.js';
import type { Condition } from '../game/ballgame.js';
import type { Books, Played } from './books.js';
import { stillOwed } from './time-off.js';

export type Rest = Pick<Condition, 'rest' | 'daysSinceRelief' | 'streak'>;

/** What a ruleset needs to know of a pitcher's recent work as a day begins (L.6, L.7, L.11 to L.14, L.16, L.18). */
export function restOn(books: Books, player: PlayerId, day: number): Rest {
  const outings = books.played(player).filter(({ pitching, game }) => pitching && game.day < day);
  const last = outings.at(-1);
  if (!last) return {};
  // The ruleset has already folded any older rest into what his last outing earned (L.18).
  const owed = last.rest ? stillOwed(books, player, last.game.day, last.rest, day) : 0;
  const relief = outings.findLast(({ pitching }) => !pitching?.GS);
  const streak = streakOf(outings, day);
  return {
    ...(owed > 0 && { rest: { owed, after: last.pitching?.GS ? 'start' : 'relief' } }),
    ...(relief && { daysSinceRelief: day - relief.game.day }),
    ...(streak.length > 0 && { streak }),
  };
}

function streakOf(outings: readonly Played[], day: number): number[] {
  const streak: number[] = [];
  for (const { game, pitching } of outings.toReversed()) {
    if (game.day !== day - streak.length - 1) break;
    streak.push(pitching?.outs ?? 0);
  }
  return streak;
}
