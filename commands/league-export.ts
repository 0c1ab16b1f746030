import { Refused } from '../src/app/app.js';
import { writeLeagueFile } from '../src/app/league/archive/write.js';
import { exportSeason, exportTables, TABLES, type Table } from '../src/app/league/export.js';
import { isCommissioner } from '../src/app/league/finding.js';
import type { Office } from '../src/app/league/office.js';
import { oneAtATime } from '../src/app/league/one-at-a-time.js';
import type { CommandRequest, Slow } from '../src/discord/command.js';
import { leagueOption, officeFor, seasonOption, text } from '../src/discord/league-options.js';
import { choice, subcommand } from '../src/discord/options.js';
import { leagueFileViews, MOST_ATTACHED, retrosheetView, tablesView } from '../src/views/league/exports.js';

const WHAT: Record<Table | 'retrosheet' | 'tables' | 'league', string> = {
  retrosheet: 'Games, as Retrosheet files',
  standings: 'Standings (CSV)',
  statistics: 'Statistics (CSV)',
  rosters: 'Rosters (CSV)',
  transactions: 'Transactions (CSV)',
  schedule: 'Schedule (CSV)',
  tables: 'All five tables (CSV)',
  league: 'The whole league, to move it',
};

export const exportSubcommand = subcommand(
  'export',
  "A season's games or tables as files, or the whole league",
  choice('what', 'By default, the games as Retrosheet files', WHAT),
  seasonOption(),
  leagueOption(),
);

/** Refuses at once what can be, and returns the long part. */
function prepare({ app, caller, options }: CommandRequest, office: Office, what: keyof typeof WHAT): Slow['later'] {
  if (what === 'retrosheet') {
    if (office.books.all('final').length === 0)
      throw new Refused('No game of that season has been finished, so there is nothing to export.');
    return async () => retrosheetView(office, await exportSeason(app, office));
  }
  if (what !== 'league')
    return async () => tablesView(office, exportTables(app, office, what === 'tables' ? TABLES : [what]));
  // Whoever manages the server can too, so that a league outlives its founder.
  if (!isCommissioner(office, caller.userId) && !caller.isAdmin)
    throw new Refused('Only a commissioner can export the whole league. Its tables and games are open to anyone.');
  const logsFrom = options.getInteger('season') ?? 1;
  return async () =>
    leagueFileViews(
      office,
      await writeLeagueFile(app, office.league.id, { mostBytes: MOST_ATTACHED, logsFrom }),
      logsFrom,
    );
}

export function runExport(request: CommandRequest): Slow {
  const work = prepare(request, officeFor(request), (text(request, 'what') ?? 'retrosheet') as keyof typeof WHAT);
  return { later: () => oneAtATime(request.app, request.caller.guildId, work) };
}
