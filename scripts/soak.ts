// Plays many games of each ruleset by random legal decisions: npm run soak [games]
import { RULESETS } from '../src/rulesets/index.js';
import { bundledKit } from '../test/support/random-game.js';
import { proveRandomGame } from '../test/support/sound-game.js';

const games = Number(process.argv[2] ?? 20_000);
if (!Number.isInteger(games) || games < 1) throw new Error(`"${process.argv[2]}" is not a number of games.`);

for (const ruleset of RULESETS) {
  let failed = 0;
  for (let seed = 1; seed <= games; seed++) {
    try {
      proveRandomGame(bundledKit(ruleset), seed);
    } catch (error) {
      if (++failed <= 10) console.error(`${ruleset.name}, seed ${seed}:`, error);
      process.exitCode = 1;
    }
  }
  console.log(`${ruleset.name}: ${games - failed} of ${games} games were sound.`);
}
