import { type Command, slash } from '../src/discord/command.js';
import { leagueOption, officeFor, seasonOption, suggestInLeague } from '../src/discord/league-options.js';
import { showSheet } from '../src/discord/league-sheets.js';
import { withOptions } from '../src/discord/options.js';

export const standings: Command = {
  definition: withOptions(slash('standings', "A league's standings and playoffs"), seasonOption(), leagueOption()),
  run: (request) => showSheet(request, officeFor(request), { name: 'standings' }),
  suggest: (request) => suggestInLeague(request),
};
