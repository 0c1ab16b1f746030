import { previewMoves } from '../src/app/league/moves.js';
import { type Command, slash } from '../src/discord/command.js';
import {
  leagueOption,
  officeFor,
  suggestInLeague,
  suggestMovable,
  teamIfAny,
  teamOption,
  text,
  whereOf,
} from '../src/discord/league-options.js';
import { showSheet } from '../src/discord/league-sheets.js';
import { flag, lookup, required, subcommand, whole } from '../src/discord/options.js';
import { movePreviewView } from '../src/views/league/requests.js';

export const dl: Command = {
  definition: slash('dl', 'Injuries and the disabled list')
    .addSubcommand(
      subcommand(
        'status',
        'Who is out, for how long, and when he can return',
        teamOption(),
        flag('all', 'Every team'),
        leagueOption(),
      ),
    )
    .addSubcommand(
      subcommand(
        'place',
        'Put an injured player on the disabled list',
        required(lookup('player', 'Who is hurt')),
        lookup('recall', 'Who comes up in his place, free'),
        whole('day', 'An off day just passed, to date it to', 1, 999),
        teamOption('If you manage several'),
        leagueOption(),
      ),
    )
    .addSubcommand(
      subcommand(
        'activate',
        'Bring a player off the disabled list',
        required(lookup('player', 'Who comes back')),
        lookup('down', 'Who goes to the minors to make room, free. It may be he'),
        teamOption('If you manage several'),
        leagueOption(),
      ),
    ),

  run(request) {
    const { app, caller, options } = request;
    const action = options.getSubcommand();
    if (action === 'status') {
      const office = officeFor(request);
      return showSheet(request, office, {
        name: 'injuries',
        team: options.getBoolean('all') ? undefined : teamIfAny(request, office),
      });
    }
    const player = text(request, 'player');
    const wish =
      action === 'place'
        ? { disable: player, up: text(request, 'recall'), day: options.getInteger('day') ?? undefined }
        : { activate: player, down: text(request, 'down') };
    return movePreviewView(previewMoves(app, caller, { ...whereOf(request), ...wish }));
  },

  suggest: (request) =>
    suggestInLeague(request, (office) =>
      suggestMovable(
        request,
        office,
        request.options.getSubcommand() === 'place'
          ? { player: 'disable', recall: 'up' }
          : { player: 'activate', down: 'down' },
      ),
    ),
};
