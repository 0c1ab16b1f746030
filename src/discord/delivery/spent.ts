import type { App } from '../../app/app.js';
import { undecidedInjuries } from '../../app/league/attendance.js';
import { officeOfSeason } from '../../app/league/office.js';
import { isOpen } from '../../app/match.js';
import { moveDay } from '../../league/calendar.js';
import { gameById, seatsOf } from '../../store/games.js';
import { requestById } from '../../store/requests.js';
import { callsOf, leagueOfSeason, seasonOf } from '../../store/seasons.js';
import { readTapId, type Tap } from '../../views/ids.js';
import { type LeagueTap, readLeagueTapId } from '../../views/league/ids.js';
import type { Command } from '../command.js';

/** For each button that can lead a game's public post, whether its question still stands. */
const GAME_QUESTIONS = new Map<string, (app: App, tap: Tap) => boolean>([
  ['move', isOpen],
  ['usual', isOpen],
  [
    'undo',
    ({ db }, { gameId, side, number }) => {
      const row = gameById(db, gameId);
      return row?.undoAskedBy === side && row.entries === number;
    },
  ],
  [
    'back',
    ({ db }, { gameId, side }) => {
      if (gameById(db, gameId)?.finishedAt !== null) return false;
      const { absent, pace, managerId } = seatsOf(db, gameId)[side];
      return managerId !== null && (absent || pace === 'autopilot');
    },
  ],
]);

function isUnderWay({ db }: App, seasonId: number): boolean {
  const league = leagueOfSeason(db, seasonId);
  return league?.closedAt === null && seasonOf(db, league.id)?.id === seasonId;
}

const LEAGUE_QUESTIONS = new Map<string, (app: App, tap: LeagueTap) => boolean>([
  [
    'answer',
    (app, { id }) => {
      const request = requestById(app.db, id);
      return (
        (request?.status === 'offered' || request?.status === 'needs-consent') && isUnderWay(app, request.seasonId)
      );
    },
  ],
  [
    'ready',
    (app, { id, details }) =>
      isUnderWay(app, id) && callsOf(app.db, id).some(({ game }) => game === Number(details[0])),
  ],
  [
    'injury',
    (app, { id, details }) => {
      if (!isUnderWay(app, id)) return false;
      const office = officeOfSeason(app, id);
      const { books } = office;
      const injury = books.all('injury').find(({ number }) => number === Number(details[0]));
      const team = injury && books.rosters.teamOf(injury.player, injury.day + 1);
      return Boolean(team && undecidedInjuries(app, office, team, moveDay(books, team)).includes(injury));
    },
  ],
]);

/** A game's other buttons are look-ups, which are good for ever. */
export function canBeSpent(control: string): boolean {
  const tap = readTapId(control);
  return !tap || GAME_QUESTIONS.has(tap.verb);
}

/** Whether a public post that begins with this button or menu has nothing left to ask. */
export function isSpent(app: App, commands: readonly Command[], control: string): boolean {
  const [tap, leagueTap] = [readTapId(control), readLeagueTapId(control)];
  const stands = tap
    ? GAME_QUESTIONS.get(tap.verb)?.(app, tap)
    : leagueTap && LEAGUE_QUESTIONS.get(leagueTap.verb)?.(app, leagueTap);
  return typeof stands === 'boolean' ? !stands : commands.some((command) => command.isSpent?.(app, control));
}
