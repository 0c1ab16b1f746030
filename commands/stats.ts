import { findLeaguePlayer, teamMeant } from '../src/app/league/finding.js';
import { type Command, slash } from '../src/discord/command.js';
import {
  leagueOption,
  officeFor,
  seasonOption,
  suggestInLeague,
  suggestNames,
  teamOption,
  text,
} from '../src/discord/league-options.js';
import { showSheet } from '../src/discord/league-sheets.js';
import { flag, lookup, required, subcommand } from '../src/discord/options.js';

const scope = [flag('playoffs', 'The playoffs, in place of the regular season'), seasonOption(), leagueOption()];

export const stats: Command = {
  definition: slash('stats', "A league's statistics")
    .addSubcommand(
      subcommand('player', "One player's season", required(lookup('name', 'Any player in the league')), ...scope),
    )
    .addSubcommand(subcommand('team', "A team's batting and pitching", teamOption(), ...scope))
    .addSubcommand(subcommand('leaders', 'The best in each category', ...scope)),

  run(request) {
    const { caller, options } = request;
    const office = officeFor(request);
    const playoffs = options.getBoolean('playoffs') === true;
    const action = options.getSubcommand();
    const stage = playoffs ? 'playoff-' : '';
    if (action === 'player') {
      const player = findLeaguePlayer(office, options.getString('name', true));
      return showSheet(request, office, { name: `${stage}player`, player });
    }
    if (action === 'leaders') return showSheet(request, office, { name: `${stage}leaders` });
    return showSheet(request, office, {
      name: `${stage}stats`,
      team: teamMeant(office, caller, text(request, 'team')),
    });
  },

  suggest: (request) =>
    suggestInLeague(request, (office) => suggestNames(office, request.typed, [...office.books.charter.players.keys()])),
};
