import { type Match, sideOf } from '../app/match.js';
import { promptFor } from '../game/prompts.js';
import type { Ruleset } from '../game/ruleset.js';
import { COLORS, field, type Message, say } from './message.js';
import { standing } from './situation.js';
import { plain } from './words.js';

const NOW = {
  starter: 'Name your starter: tap a button on the prompt, or use `/starter`.',
  lineup: 'Hand in your lineup: tap a button on the prompt, or use `/lineup`.',
  pitch: 'You are in the field: `/pitch` makes your call for the half-inning, and `/sub` makes changes.',
  swing: 'You are at bat: `/swing`, `/steal`, or `/sub` for a pinch hitter or runner.',
  choice: 'A play is waiting on you. Answer with the buttons on the prompt; `/game status` shows them again.',
  replacement: 'You must replace a player: tap a button on the prompt, or use `/sub`.',
};

const SECTIONS: [string, string[]][] = [
  [
    'A game',
    [
      '`/game start` with an opponent, or alone against the computer',
      '`/game status`, `box`, `log`: where it stands',
      '`/game undo`, `concede`, `verify`, `export`',
    ],
  ],
  [
    'Managing',
    [
      '`/starter`, `/lineup`: sealed until both are in',
      '`/swing`, `/steal`: at bat',
      '`/pitch`: depth, holds, a walk',
      '`/sub`, `/bullpen`: out of turn, these wait for their moment',
    ],
  ],
  [
    'Your time',
    [
      '`/orders pace`: how often you are woken',
      '`/orders show`: what is done while you are away',
      '`/away`: time zone, quiet hours, holidays',
    ],
  ],
  [
    'A league',
    [
      '`/game start` with no options: your next scheduled game',
      '`/roster`, `/dl`, `/trade`, `/usage`: your team',
      '`/standings`, `/schedule`, `/stats`, `/league digest`, `/league log`',
      '`/league create`, `assign`, `team`, `rule`, `correct`: for commissioners',
    ],
  ],
  ['Looking up', ["`/card`: any player's card", '`/help term`: any rating or result code']],
];

function rightNow(match: Match | null, viewer: string): string {
  if (!match || match.row.state.result)
    return 'No game is on in this channel. `/game start` begins one; after that, the first button of each post is the ordinary move.';
  const side = sideOf(match, viewer);
  if (!side) return `${standing(match)}\nYou are a spectator here. To play, use \`/game start\` in another channel.`;
  const prompt = promptFor(match.row.state, side);
  return `${standing(match)}\n${prompt ? NOW[prompt.ask] : 'It is not your move. You will be pinged when it is.'}`;
}

export function helpView(match: Match | null, viewer: string): Message {
  const fields = SECTIONS.map(([name, lines]) => field(name, lines));
  return { embeds: [{ title: 'Dugout', description: rightNow(match, viewer), fields, color: COLORS.play }] };
}

export interface Term {
  ruleset: Ruleset;
  term: string;
  meaning: string;
}

export function termsView(terms: readonly Term[]): Message {
  return say(
    terms.map(({ ruleset, term, meaning }) => `**${plain(term)}** (${ruleset.name}): ${plain(meaning)}`).join('\n'),
  );
}
