import { SIDES } from '../../baseball/situation.js';
import { gameById, latestGameIn } from '../../store/games.js';
import type { LeagueRow } from '../../store/league-schema.js';
import { isHoused, NOWHERE, redirectPosts } from '../../store/outbox.js';
import type { Post } from '../../store/post.js';
import type { GameRow } from '../../store/schema.js';
import { openGamesIn, seasonById, updateGame } from '../../store/seasons.js';
import { type App, useCase } from '../app.js';
import { loadMatch } from '../match.js';
import { sit } from '../sitting.js';
import { announce, type Office, officeOfSeason } from './office.js';

/** The games whose headings have been posted with no thread are kept under this, until a channel is free. */
const QUEUED = `${NOWHERE}queued `;

export function isQueued({ channelId }: GameRow): boolean {
  return channelId.startsWith(QUEUED);
}

export function isFree(app: App, channelId: string): boolean {
  return latestGameIn(app.db, channelId)?.finishedAt !== null;
}

function moveTo(app: App, row: GameRow, channelId: string): void {
  redirectPosts(app.db, row.channelId, channelId);
  updateGame(app.db, row, { channelId });
}

/** Gives a game its channel, with the posts that it has saved up, and starts its clocks. */
export function house(app: App, { books }: Office, row: GameRow, channelId: string): void {
  moveTo(app, row, channelId);
  if (row.state.result) return;
  updateGame(app.db, row, { deadlineHours: books.rules.deadlineHours });
  const match = loadMatch(app, row);
  for (const side of SIDES) if (match.seats[side].askedAt !== null) match.seats[side].askedAt = app.now();
  sit(app, match, `timer ${row.entries}`);
}

/** Called once a game's heading is posted. With no thread, it is played in the league's own channel when that is free. */
export const settleGame = useCase((app, gameId: number, threadId: string | null): void => {
  const row = gameById(app.db, gameId);
  if (!row?.seasonId || isHoused(row.channelId) || isQueued(row)) return;
  const office = officeOfSeason(app, row.seasonId);
  const { channelId } = office.league;
  if (threadId || row.state.result || isFree(app, channelId)) house(app, office, row, threadId ?? channelId);
  else {
    moveTo(app, row, `${QUEUED}${row.id}`);
    announce(app, office, { type: 'no-room', game: row.scheduled ?? 0, gameId });
  }
});

/** Has a league's undelivered posts follow it to its new channel. */
export function forwardPosts({ db }: App, league: LeagueRow, to: string): void {
  const isIts = (post: Post): boolean => 'seasonId' in post && seasonById(db, post.seasonId)?.leagueId === league.id;
  if (to !== league.channelId) redirectPosts(db, league.channelId, to, isIts);
}

export function houseQueued(app: App, office: Office): void {
  const row = openGamesIn(app.db, office.season.id).find(isQueued);
  if (row && isFree(app, office.league.channelId)) house(app, office, row, office.league.channelId);
}
