import { Refused } from '../src/app/app.js';
import { makeMove } from '../src/app/moves.js';
import { standingCall } from '../src/app/options.js';
import { type Command, slash } from '../src/discord/command.js';
import { choice, flag, withOptions } from '../src/discord/options.js';
import { DEPTHS, type Decision } from '../src/game/decisions.js';
import { DEPTH_WORDS } from '../src/views/calls.js';
import { basesIn } from '../src/views/ids.js';
import { receiptView } from '../src/views/status.js';

const HOLDS = { usual: 'As usual', none: 'Nobody', '1': 'At first', '2': 'At second', '12': 'At first and second' };

export const pitch: Command = {
  definition: withOptions(
    slash('pitch', 'Make your call in the field. It stands for the half-inning'),
    choice('depth', 'Where the infield plays', DEPTH_WORDS),
    choice('hold', 'Which runners are held, where the rules have holds', HOLDS),
    flag('walk', 'Walk this one batter intentionally'),
  ),

  run({ app, caller, options }) {
    const depth = DEPTHS.find((each) => each === options.getString('depth'));
    const hold = options.getString('hold');
    const walk = options.getBoolean('walk');
    if (walk && (depth || hold))
      throw new Refused('Call for the walk by itself, and then set your defense with another /pitch.');
    const receipt = makeMove(app, caller, undefined, (seated): Decision => {
      if (walk) return { type: 'intentional-walk' };
      const standing = standingCall(seated);
      const holds = hold === null ? standing.holds : hold === 'usual' ? undefined : basesIn(hold);
      return { type: 'pitch', call: { depth: depth ?? standing.depth, ...(holds && { holds }) } };
    });
    return receiptView(receipt);
  },
};
