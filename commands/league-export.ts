import { Refused } from '../src/app/app.js';
import { exportSeason } from '../src/app/league/export.js';
import type { CommandRequest, Slow } from '../src/discord/command.js';
import { leagueOption, officeFor, seasonOption } from '../src/discord/league-options.js';
import { subcommand } from '../src/discord/options.js';
import { exportView } from '../src/views/log.js';

export const exportSubcommand = subcommand(
  'export',
  "A season's games as Retrosheet files",
  seasonOption(),
  leagueOption(),
);

export function runExport(request: CommandRequest): Slow {
  const office = officeFor(request);
  if (office.books.all('final').length === 0)
    throw new Refused('No game of that season has been finished, so there is nothing to export.');
  return { later: async () => exportView(`season-${office.season.number}`, await exportSeason(request.app, office)) };
}
