import type { Books } from './books.js';
import { rivalIn } from './calendar.js';
import type { ScheduledGame, TeamCode, TeamRecord } from './ledger.js';

/** The regular season as it was scheduled, with the games that a carried record stands for and without any canceled. */
export function wholeSchedule(books: Books): ScheduledGame[] {
  const canceled = new Set(books.all('canceled').map(({ game }) => game));
  return (books.all('schedule')[0]?.games ?? []).filter(({ id }) => !canceled.has(id));
}

/**
 * Picks the games that some records stand for: for each team as many as it has wins and losses, and the earliest that
 * will do. Null where the schedule has no such set.
 */
export function gamesFor(records: readonly TeamRecord[], games: readonly ScheduledGame[]): number[] | null {
  const owed = new Map(records.map(({ team, wins, losses }) => [team, wins + losses]));
  const taken = new Set<ScheduledGame>();
  const owes = (team: TeamCode): number => owed.get(team) ?? 0;
  const mark = (game: ScheduledGame, by: 1 | -1): void => {
    if (by === 1) taken.add(game);
    else taken.delete(game);
    for (const team of [game.away, game.home]) owed.set(team, owes(team) - by);
  };
  for (const game of games) if (owes(game.away) > 0 && owes(game.home) > 0) mark(game, 1);

  /** A team's earliest free game against each rival. */
  const openings = (team: TeamCode): Map<TeamCode, ScheduledGame> => {
    const free = games.filter((game) => !taken.has(game) && (game.away === team || game.home === team));
    return new Map(free.toReversed().map((game) => [rivalIn(game, team), game]));
  };
  // Teams that are still short have no game left with each other, so two others give one up and play them instead.
  for (;;) {
    const [one, other] = [...owed].flatMap(([team, left]) => Array.from({ length: Math.min(2, left) }, () => team));
    if (!one || !other) break;
    const [first, second] = [openings(one), openings(other)];
    const swaps = [...taken].reverse().flatMap((game) => [
      [game, first.get(game.away), second.get(game.home)],
      [game, first.get(game.home), second.get(game.away)],
    ]);
    const [given, ...added] = swaps.find(([, a, b]) => a && b && a !== b) ?? [];
    if (!given) break;
    mark(given, -1);
    for (const game of added) if (game) mark(game, 1);
  }
  return [...owed.values()].every((left) => left === 0) ? [...taken].map(({ id }) => id) : null;
}
