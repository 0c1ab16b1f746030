import { type App, type Caller, Refused } from '../app/app.js';
import type { Office } from '../app/league/office.js';
import { settingsOf } from '../app/league/settings.js';
import type { TeamCode } from '../league/ledger.js';
import { requestsOf } from '../store/requests.js';
import { leagueSheet, settingsSheet } from '../views/league/desk.js';
import { logSheet } from '../views/league/log.js';
import { tradesSheet } from '../views/league/requests.js';
import { injurySheet, rosterSheet, staffSheet, unownedSheet } from '../views/league/roster.js';
import { type Sheet, type SheetKey, sheetView } from '../views/league/sheet.js';
import { scheduleSheet, slateSheet, standingsSheet } from '../views/league/standings.js';
import { leadersSheet, teamSheet } from '../views/league/statistics.js';
import { usageSheet } from '../views/league/usage.js';
import type { Message } from '../views/message.js';

interface Reader {
  app: App;
  caller: Caller;
  office: Office;
}

/** The look-ups that can run to several pages, by the names that their buttons carry. */
const LEAGUE_SHEETS: Record<string, (reader: Reader, team: TeamCode | undefined) => Sheet | undefined> = {
  league: ({ app, office }) => leagueSheet(office, app.now()),
  settings: ({ app, office }) => settingsSheet(settingsOf(app, office)),
  log: ({ office }, team) => logSheet(office, team),
  injuries: ({ office }, team) => injurySheet(office, team),
  unowned: ({ office }) => unownedSheet(office),
  standings: ({ office }) => standingsSheet(office),
  schedule: ({ office }, team) => (team ? scheduleSheet(office, team) : slateSheet(office)),
  leaders: ({ office }) => leadersSheet(office.books, false),
  'playoff-leaders': ({ office }) => leadersSheet(office.books, true),
  trades({ app, office }) {
    const requests = requestsOf(app.db, office.season.id, 'offered', 'needs-consent', 'done');
    return tradesSheet(
      office,
      requests.filter(({ petition }) => petition.kind === 'trade'),
    );
  },
  roster: ({ app, caller, office }, team) =>
    team
      ? rosterSheet(office, team, requestsOf(app.db, office.season.id, 'waiting', 'needs-consent'), caller.userId)
      : undefined,
  staff: ({ office }, team) => (team ? staffSheet(office, team) : undefined),
  usage: ({ office }, team) => (team ? usageSheet(office, team) : undefined),
  stats: ({ office }, team) => (team ? teamSheet(office, team, false) : undefined),
  'playoff-stats': ({ office }, team) => (team ? teamSheet(office, team, true) : undefined),
};

export function showSheet({ app, caller }: Omit<Reader, 'office'>, office: Office, key: SheetKey): Message {
  const sheet = Object.hasOwn(LEAGUE_SHEETS, key.name) && LEAGUE_SHEETS[key.name]?.({ app, caller, office }, key.team);
  if (!sheet) throw new Refused('That page is not one that this version of Dugout knows. Use its command again.');
  return sheetView(office, key, sheet);
}
