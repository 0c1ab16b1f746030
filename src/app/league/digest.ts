import { Cron } from 'croner';
import { SIDES } from '../../baseball/situation.js';
import { currentGame, rivalIn } from '../../league/calendar.js';
import { Board } from '../../league/draft/board.js';
import type { LeagueRules } from '../../league/house-rules.js';
import type { Entry } from '../../league/ledger.js';
import type { Digest } from '../../store/league-post.js';
import type { LeagueRow } from '../../store/league-schema.js';
import { updateLeague } from '../../store/leagues.js';
import { isHoused } from '../../store/outbox.js';
import { callsOf, openGamesIn, updateSeason } from '../../store/seasons.js';
import { type App, useCase } from '../app.js';
import { draftUnderWay } from '../draft/guard.js';
import { holdupsOf } from './attendance.js';
import { announce, type Office, officeOf, timetableOf } from './office.js';

const NEWS: readonly Entry['type'][] = ['final', 'moves', 'trade', 'injury', 'notice', 'champion'];

export function nextDigestAt({ digestHour, timeZone }: LeagueRules, after: number): number | null {
  return new Cron(`0 ${digestHour} * * *`, { timezone: timeZone }).nextRun(new Date(after))?.getTime() ?? null;
}

function localDate({ timeZone }: LeagueRules, time: number): string {
  // Swedish dates are written yyyy-mm-dd.
  return new Intl.DateTimeFormat('sv-SE', { timeZone }).format(time);
}

function hasNews({ books }: Office, after: number): boolean {
  return books.entries.slice(after).some((entry) => NEWS.includes(entry.type) && books.stands(entry));
}

function pendingGames(app: App, office: Office): Digest['pending'] {
  const { books, season } = office;
  const open = openGamesIn(app.db, season.id).map((row) => {
    const game = books.game(row.scheduled ?? 0);
    const waitsOn = SIDES.filter((side) => row.seating.seats[side].asked).map((side) => game[side]);
    return { game: game.id, channelId: isHoused(row.channelId) ? row.channelId : null, waitsOn };
  });
  const called = callsOf(app.db, season.id).flatMap(({ game: id, ready }) => {
    const game = books.findGame(id);
    return game
      ? { game: id, channelId: null, waitsOn: holdupsOf(app, office, game, ready).map(({ team }) => team) }
      : [];
  });
  return [...open, ...called];
}

/** Managers' teams that are past a target date, each with the teams that have nothing to play until it catches up. */
function teamsBehind(app: App, office: Office): Digest['behind'] {
  const { books, franchises } = office;
  const timetable = timetableOf(office);
  const behind = franchises.flatMap(({ team, managerId }) => {
    const games = managerId ? (timetable?.overdue(team, app.now()) ?? 0) : 0;
    if (games === 0) return [];
    const blocks = franchises.filter((other) => {
      const next = currentGame(books, other.team);
      return next && rivalIn(next, other.team) === team && next !== currentGame(books, team);
    });
    return { team, games, blocks: blocks.map((other) => other.team) };
  });
  return behind.sort((a, b) => b.games - a.games);
}

function draftTurn(app: App, office: Office): Digest['draft'] {
  const draft = draftUnderWay(app, office);
  const turn = draft && new Board(office.books, draft).turn;
  return turn && { ...turn, isPaused: draft.status === 'paused' };
}

function compile(app: App, office: Office, after: number): Digest {
  const { books } = office;
  const date = localDate(books.rules, app.now());
  return {
    date,
    after,
    through: books.entries.length,
    pending: pendingGames(app, office),
    behind: teamsBehind(app, office),
    draft: draftTurn(app, office),
  };
}

/** For anyone who asks: the news since the last digest, or with none, that digest's news again. It marks nothing as told. */
export function readDigest(app: App, office: Office): Digest {
  const { after, through } = office.season.digested;
  return compile(app, office, hasNews(office, through) ? through : after);
}

/** Posts whatever has not been told, if that is anything. The post and the mark that it was made commit together. */
export function postDigest(app: App, office: Office): void {
  const { league, season } = office;
  const digest = compile(app, office, season.digested.through);
  const behind = digest.behind.map(({ team }) => team);
  const isOnTheClock = digest.draft?.isPaused === false;
  if (
    !hasNews(office, digest.after) &&
    !isOnTheClock &&
    behind.every((team) => season.digested.behind.includes(team))
  ) {
    updateSeason(app.db, season, { digested: { ...season.digested, behind } });
    return;
  }
  announce(app, office, { type: 'digest', digest });
  updateSeason(app.db, season, { digested: { after: digest.after, through: digest.through, behind } });
  updateLeague(app.db, league, { digestedOn: digest.date });
}

export const postDigestIfDue = useCase((app, league: LeagueRow): void => {
  if (league.digestAt === null || league.digestAt > app.now()) return;
  const office = officeOf(app, league);
  const { rules } = office.books;
  // An hour can come twice in a day, when clocks go back or the setting is changed. Its news keeps until tomorrow.
  if (localDate(rules, app.now()) > (league.digestedOn ?? '')) postDigest(app, office);
  updateLeague(app.db, league, { digestAt: nextDigestAt(rules, app.now()) });
});
