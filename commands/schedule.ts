import { type Command, slash } from '../src/discord/command.js';
import {
  leagueOption,
  officeFor,
  seasonOption,
  suggestInLeague,
  teamIfAny,
  teamOption,
} from '../src/discord/league-options.js';
import { showSheet } from '../src/discord/league-sheets.js';
import { flag, withOptions } from '../src/discord/options.js';

export const schedule: Command = {
  definition: withOptions(
    slash('schedule', "A team's games, results and target dates"),
    teamOption(),
    flag('all', "Every team's next game"),
    seasonOption(),
    leagueOption(),
  ),

  run(request) {
    const office = officeFor(request);
    return showSheet(request, office, {
      name: 'schedule',
      team: request.options.getBoolean('all') ? undefined : teamIfAny(request, office),
    });
  },

  suggest: (request) => suggestInLeague(request),
};
