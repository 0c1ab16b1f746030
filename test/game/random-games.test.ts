import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { RULESETS } from '../../src/rulesets/index.js';
import { bundledKit } from '../support/random-game.js';
import { proveRandomGame } from '../support/sound-game.js';

describe.each(RULESETS)('$name, managed at random', (ruleset) => {
  it('never sticks, throws or unbalances the box score', () => {
    const seen = new Set();
    const game = fc.property(fc.nat(), (seed) => {
      for (const event of proveRandomGame(bundledKit(ruleset), seed).events) seen.add(event.play?.kind ?? event.type);
    });
    fc.assert(game, { seed: 1, numRuns: 150 });
    // The games must be odd enough to prove something.
    expect([...seen]).toEqual(
      expect.arrayContaining(['absence', 'substitution', 'balk', 'pickoff', 'error', 'steal', 'triple']),
    );
  });
});
