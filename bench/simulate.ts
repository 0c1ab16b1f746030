// How many games a second the simulator plays, with both computer managers and the box score.
// It plays the compiled program, since tsx names every closure as it is made, which is slow.
import { type Simulation, simulate } from '../dist/src/coach/simulate.js';
import { bundledSeason } from '../dist/src/formats/bundled-league.js';
import { parseRules, readRuleFiles } from '../dist/src/formats/rule-files.js';
import { boxScoreOf } from '../dist/src/game/events.js';
import { RULESETS } from '../dist/src/rulesets/index.js';

const WARM_UP = 2000;
const GAMES = 10_000;

/** Processor time on all threads, so that the figure is one core's and other programs disturb it little. */
function secondsToPlay(simulation: Simulation): number {
  const start = process.cpuUsage();
  for (const { events } of simulate(simulation)) boxScoreOf(events);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

for (const ruleset of RULESETS) {
  const { charts, houseRules } = parseRules(ruleset, readRuleFiles(ruleset));
  const cards = ruleset.makeCards(bundledSeason(), charts, houseRules);
  const rate = (games: number): number =>
    Math.round(games / secondsToPlay({ ruleset, charts, houseRules, cards, games, seed: 'bench' }));
  const cold = rate(WARM_UP);
  console.log(`${ruleset.name}: ${rate(GAMES)} games a second (${cold} over the first ${WARM_UP})`);
}
