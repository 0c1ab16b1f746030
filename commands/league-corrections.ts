import { SlashCommandSubcommandGroupBuilder } from 'discord.js';
import { Refused } from '../src/app/app.js';
import { findLeaguePlayer, findTeam } from '../src/app/league/finding.js';
import type { Office } from '../src/app/league/office.js';
import type { CommandRequest, Suggestion } from '../src/discord/command.js';
import { leagueOption, teamOption, text } from '../src/discord/league-options.js';
import { choice, flag, lookup, required, subcommand, whole } from '../src/discord/options.js';
import { EVER } from '../src/league/ledger.js';
import { describeAmount } from '../src/league/transactions.js';
import { openDebts } from '../src/league/usage.js';
import type { Ruling } from '../src/store/league-schema.js';

const LEVELS = { active: 'Active', minors: 'Minors', disabled: 'Disabled list', unowned: 'Released' };

const player = required(lookup('player', 'Who'));
const game = required(whole('game', 'Its # on /schedule', 1, 9999));

/** The `/league correct` group. */
export const corrections = new SlashCommandSubcommandGroupBuilder()
  .setName('correct')
  .setDescription("Commissioners' rulings. Each is previewed, and logged")
  .addSubcommand(
    subcommand(
      'injury',
      "Set, change or clear a player's injury",
      player,
      required(whole('out', 'How long he is out. 0 clears it', 0, 200)),
      choice('unit', "By default, his injury's own, or else days", { days: 'Days', games: 'Games' }),
      whole('day', 'The day he was hurt. By default, that of his present injury', 0, 999),
      leagueOption(),
    ),
  )
  .addSubcommand(
    subcommand(
      'roster',
      'Put a player anywhere, free',
      player,
      required(choice('level', 'Where', LEVELS)),
      teamOption('By default, his own'),
      whole('day', "As of which day. By default, the team's next", 0, 999),
      leagueOption(),
    ),
  )
  .addSubcommand(
    subcommand(
      'result',
      "Change a game's score, or lift a forfeit",
      game,
      required(whole('away', "The visitors' runs", 0, 99)),
      required(whole('home', "The home team's runs", 0, 99)),
      leagueOption(),
    ),
  )
  .addSubcommand(
    subcommand(
      'void',
      'Wipe out a game or a forfeit, to be replayed from the state before it',
      game,
      flag('replay', 'False takes it off the schedule'),
      leagueOption(),
    ),
  )
  .addSubcommand(subcommand('finish', 'Have the computer finish a game', game, leagueOption()))
  .addSubcommand(
    subcommand(
      'penalty',
      "Pick the player who pays for last season's overuse",
      required(lookup('penalty', 'Which')),
      player,
      leagueOption(),
    ),
  );

export function readRuling(request: CommandRequest, office: Office): Ruling {
  const { options } = request;
  const { books } = office;
  const kind = options.getSubcommand();
  const number = (name: string): number => options.getInteger(name, true);
  if (kind === 'result') return { kind, game: number('game'), runs: { away: number('away'), home: number('home') } };
  if (kind === 'void') return { kind, game: number('game'), replay: options.getBoolean('replay') ?? true };
  if (kind === 'finish') return { kind, game: number('game') };
  const id = findLeaguePlayer(office, options.getString('player', true));
  const day = options.getInteger('day') ?? undefined;
  const named = text(request, 'team');
  const team = named ? findTeam(office, named) : books.rosters.teamOf(id, day ?? EVER);
  if (!team)
    throw new Refused(
      `${books.nameOf(id)} is on no team.${kind === 'roster' ? ' Name one with the team option.' : ''}`,
    );
  if (kind === 'penalty') return { kind, debt: Number(text(request, 'penalty')), player: id, team };
  if (kind === 'roster')
    return { kind, player: id, team, level: options.getString('level', true) as keyof typeof LEVELS, day };
  const unit = text(request, 'unit') ?? books.injuries(id).at(-1)?.misses.unit;
  return {
    kind: 'injury',
    player: id,
    team,
    misses: { count: number('out'), unit: unit === 'games' ? unit : 'days' },
    day,
  };
}

export function suggestDebts({ books }: Office): Suggestion[] {
  return openDebts(books).map(({ number, of, amount, overused }) => ({
    name: `${describeAmount(of, amount)} for ${overused}`,
    value: String(number),
  }));
}
