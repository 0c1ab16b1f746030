import { seatOf } from '../src/app/match.js';
import { makeMove } from '../src/app/moves.js';
import { benchFor, purposeOf, sceneOf, toTheMound, wouldAllow } from '../src/app/options.js';
import { changeFor, SUB_KINDS } from '../src/app/substitutions.js';
import { POSITION_NAMES, POSITIONS } from '../src/baseball/positions.js';
import { type Command, slash } from '../src/discord/command.js';
import { choice, lookup, required, subcommand, suggestPlayers } from '../src/discord/options.js';
import { receiptView } from '../src/views/status.js';

const player = required(lookup('player', 'Who comes in'));

export const sub: Command = {
  definition: slash('sub', 'Make a substitution. Out of turn, it waits for your next chance')
    .addSubcommand(subcommand('pitcher', 'Bring in a reliever', player))
    .addSubcommand(
      subcommand('hitter', 'Send up a pinch hitter', player, lookup('for', 'By default, the batter who is due')),
    )
    .addSubcommand(
      subcommand('runner', 'Put in a pinch runner', player, lookup('for', 'Needed with more than one man on')),
    )
    .addSubcommand(
      subcommand(
        'fielder',
        'Put a man from the bench in the field',
        player,
        required(choice('position', 'Where he plays', POSITION_NAMES)),
        lookup('for', 'Who leaves, if not the man at that position. That man then takes the open one'),
      ),
    )
    .addSubcommand(
      subcommand(
        'double-switch',
        "Bring in a pitcher and a fielder, each in the other's place in the order",
        required(lookup('pitcher', 'The new pitcher')),
        required(lookup('player', 'The new fielder')),
        required(lookup('for', 'The fielder who leaves')),
        choice('position', 'Where the new fielder plays. By default, in place of the man who leaves', POSITION_NAMES),
      ),
    )
    .addSubcommand(
      subcommand(
        'move',
        'Move a man who is in the game. Whoever is there trades with him',
        required(lookup('player', 'Who moves')),
        required(choice('position', 'Where to', POSITION_NAMES)),
      ),
    ),

  run({ app, caller, options }) {
    const wish = {
      kind: SUB_KINDS.find((kind) => kind === options.getSubcommand()) ?? 'move',
      player: options.getString('player', true),
      pitcher: options.getString('pitcher'),
      leaving: options.getString('for'),
      position: POSITIONS.find((position) => position === options.getString('position')),
    };
    return receiptView(makeMove(app, caller, undefined, (seated) => changeFor(seated, wish)));
  },

  suggest({ app, caller, options, option, typed }) {
    const seated = seatOf(app, caller);
    const { match, side } = seated;
    const scene = sceneOf(seated);
    const kind = options.getSubcommand();
    if (option === 'for' || kind === 'move') {
      const playing = scene.live.lineups[side].spots.map((spot) => match.game.player(spot.player));
      const onBase = playing.filter(({ id }) => scene.live.situation.bases.includes(id));
      return kind === 'runner'
        ? suggestPlayers(match.game, onBase, typed, 'run')
        : suggestPlayers(match.game, playing, typed, 'bat');
    }
    const position = POSITIONS.find((each) => each === options.getString('position'));
    const job = kind === 'pitcher' || option === 'pitcher' ? 'P' : kind === 'runner' ? 'PR' : (position ?? 'PH');
    const isLegal = ({ id }: { id: string }): boolean =>
      job !== 'P' || wouldAllow(scene, match.row.state, side, toTheMound(id));
    return suggestPlayers(match.game, benchFor(scene, side, job), typed, purposeOf(job), isLegal);
  },
};
