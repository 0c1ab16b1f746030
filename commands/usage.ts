import { teamMeant } from '../src/app/league/finding.js';
import { type Command, slash } from '../src/discord/command.js';
import {
  leagueOption,
  officeFor,
  seasonOption,
  suggestInLeague,
  teamOption,
  text,
} from '../src/discord/league-options.js';
import { showSheet } from '../src/discord/league-sheets.js';
import { withOptions } from '../src/discord/options.js';

export const usage: Command = {
  definition: withOptions(
    slash('usage', 'At-bats, innings and starts, used and left'),
    teamOption(),
    seasonOption(),
    leagueOption(),
  ),

  run(request) {
    const office = officeFor(request);
    return showSheet(request, office, {
      name: 'usage',
      team: teamMeant(office, request.caller, text(request, 'team')),
    });
  },

  suggest: (request) => suggestInLeague(request),
};
