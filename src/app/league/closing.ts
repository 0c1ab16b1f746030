import { bothSides, SIDES } from '../../baseball/situation.js';
import { moveDay } from '../../league/calendar.js';
import { recordGame } from '../../league/finals.js';
import { nextStage } from '../../league/postseason.js';
import { updateLeague } from '../../store/leagues.js';
import { entriesOf, standingEntries } from '../../store/log.js';
import type { App } from '../app.js';
import { HOUR } from '../clocks.js';
import type { Match } from '../match.js';
import { undecidedInjuries } from './attendance.js';
import { retryWaitingMoves } from './moves.js';
import { announce, managerOf, type Office, officeOfSeason, record, timetableOf, wake } from './office.js';

/** Puts a league game's final in the books, in the transaction of its last play. */
export function closeLeagueGame(app: App, { row, seats }: Match): void {
  if (!row.seasonId) return;
  const office = officeOfSeason(app, row.seasonId);
  const { books } = office;
  wake(app, office);
  const game = books.findGame(row.scheduled ?? 0);
  // A voided game counts for nothing, and none counts twice.
  if (!game || !books.isOpen(game)) return;
  const events = standingEntries(entriesOf(app.db, row.id)).flatMap((entry) => entry.events);
  const entries = recordGame(
    books,
    game,
    events,
    bothSides((side) => seats[side].managerId),
  );
  const first = books.entries.length + 1;
  record(app, office, entries);
  if (entries[0].overuse.length > 0) announce(app, office, { type: 'bulletin', entry: first });
  drawNextStage(app, office);
  for (const team of SIDES.map((side) => game[side]).filter((each) => managerOf(office, each))) {
    retryWaitingMoves(app, office, team);
    const isOver = books.scheduleOf(team).every((each) => books.outcome(each));
    const fresh = isOver
      ? []
      : undecidedInjuries(app, office, team, moveDay(books, team)).filter(({ number }) => number > first);
    for (const { number } of fresh) announce(app, office, { type: 'bulletin', entry: number });
  }
}

/** Schedules whatever the results now call for. A new stage falls due after time for moves, trades and protests. */
export function drawNextStage(app: App, office: Office): void {
  const { books, league } = office;
  const stage = nextStage(books);
  if (!stage) return;
  const entry = record(app, office, [stage]);
  const opener = stage.type === 'postseason' ? stage.games.find(({ id, series }) => id === series) : undefined;
  if (stage.type === 'champion' || opener) announce(app, office, { type: 'bulletin', entry });
  if (opener && timetableOf(office)) {
    updateLeague(app.db, league, { anchorDay: opener.day, anchorAt: app.now() + books.rules.readyHours * HOUR });
  }
}
