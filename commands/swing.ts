import { makeMove } from '../src/app/moves.js';
import { type Command, slash } from '../src/discord/command.js';
import { choice, withOptions } from '../src/discord/options.js';
import { SWINGS } from '../src/game/decisions.js';
import { SWING_WORDS } from '../src/views/calls.js';
import { receiptView } from '../src/views/status.js';

export const swing: Command = {
  definition: withOptions(
    slash('swing', 'Make your call at bat'),
    choice('play', 'By default, swing away', SWING_WORDS),
  ),

  run({ app, caller, options }) {
    const play = SWINGS.find((each) => each === options.getString('play')) ?? 'swing';
    return receiptView(makeMove(app, caller, undefined, () => ({ type: 'swing', call: { play } })));
  },
};
