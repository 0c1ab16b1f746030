import { SIDES, type Side } from '../baseball/situation.js';
import type { Occasion } from '../game/ballgame.js';
import type { Books } from './books.js';
import type { ScheduledGame, Stage, TeamCode } from './ledger.js';

export type Phase = 'preseason' | Stage | 'off-season';

const SEPTEMBER = 8;
const JUNE = 5;

/** The date of a league day: one day is one date, and rosters expand on September 1. */
export function dateOf(books: Books, day: number, year: number): Date {
  return new Date(Date.UTC(year, SEPTEMBER, 1 + day - books.september));
}

export function occasionOf(books: Books, { day, light }: ScheduledGame): Occasion {
  if (day >= books.september) return { season: 'fall', light };
  return { season: dateOf(books, day, 2001) < new Date(Date.UTC(2001, JUNE)) ? 'spring' : 'summer', light };
}

export function sideOf(game: ScheduledGame, team: TeamCode): Side {
  return game.home === team ? 'home' : 'away';
}

export function rivalIn(game: ScheduledGame, team: TeamCode): TeamCode {
  return game.home === team ? game.away : game.home;
}

export function lastDay(books: Books, stage?: Stage): number {
  return books.games.reduce((last, game) => (!stage || game.stage === stage ? Math.max(last, game.day) : last), 0);
}

export function phaseOf(books: Books): Phase {
  if (books.all('champion').length > 0) return 'off-season';
  if (books.isPreseason) return 'preseason';
  return books.all('postseason').at(-1)?.games[0]?.stage ?? 'season';
}

/** A team's game in progress, or else the next that it must play. */
export function currentGame(books: Books, team: TeamCode): ScheduledGame | undefined {
  const games = books.scheduleOf(team);
  return games.find((game) => books.isOpen(game)) ?? games.find((game) => !books.outcome(game));
}

/** The first game that a team has never begun: the first that a move can affect. */
export function comingGame(books: Books, team: TeamCode): ScheduledGame | undefined {
  const games = books.scheduleOf(team);
  return games[games.findLastIndex((game) => books.hasBegun(game)) + 1];
}

/** The day that a team's moves are dated. */
export function moveDay(books: Books, team: TeamCode): number {
  // Until a game is played the schedule may be drawn again, so every team is on its first day.
  if (books.isPreseason) return 1;
  return comingGame(books, team)?.day ?? lastDay(books) + 1;
}

/** The day of a team's game in progress, or else of its next. A replay does not take it back in time. */
export function todayOf(books: Books, team: TeamCode): number {
  return books.scheduleOf(team).findLast((game) => books.isOpen(game))?.day ?? moveDay(books, team);
}

export function isPlaying(books: Books, team: TeamCode): boolean {
  return books.scheduleOf(team).some((game) => books.isOpen(game));
}

export function hasOpened(books: Books, team: TeamCode): boolean {
  return books.carriedRecord(team) !== undefined || books.scheduleOf(team).some((game) => books.hasBegun(game));
}

/** The day of a team's first game, through which its moves are free. One that brought a record is past it. */
export function openingDay(books: Books, team: TeamCode): number {
  return books.carriedRecord(team) ? 0 : (books.scheduleOf(team)[0]?.day ?? 0);
}

/** The first day that has a game left to play. */
export function firstDayLeft(books: Books): number {
  return books.isPreseason ? 1 : (playableGames(books)[0]?.day ?? 1);
}

export function opensSeries({ id, series }: ScheduledGame): boolean {
  return id === series;
}

export function seriesOf(books: Books, { series, home }: ScheduledGame): ScheduledGame[] {
  return books.scheduleOf(home).filter((game) => game.series === series);
}

/** The first game of each of a team's series. */
export function seriesOpeners(books: Books, team: TeamCode): ScheduledGame[] {
  return books.scheduleOf(team).filter((game, index, games) => game.series !== games[index - 1]?.series);
}

/** Whether some of a series has been played before this day, and some is still to come. */
export function isMidSeries(books: Books, team: TeamCode, day: number): boolean {
  const games = books.scheduleOf(team);
  const next = games.findIndex((game) => game.day >= day);
  return next > 0 && games[next]?.series === games[next - 1]?.series;
}

/** The games that are next for both of their teams and have not been opened, earliest first. */
export function playableGames(books: Books): ScheduledGame[] {
  const next = new Map(books.charter.teams.map(({ code }) => [code, currentGame(books, code)]));
  return [...new Set(next.values())]
    .flatMap((game) =>
      game && !books.isOpen(game) && SIDES.every((side) => next.get(game[side]) === game) ? game : [],
    )
    .sort((a, b) => a.day - b.day || a.id - b.id);
}
