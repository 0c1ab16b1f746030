// How many games a second the simulator plays, with both computer managers and the box score.
// It plays the compiled program, since tsx names every closure as it is made, which is slow.
import { spawnSync } from 'node:child_process';
import { type Simulation, simulate } from '../dist/src/coach/simulate.js';
import { bundledSeason } from '../dist/src/formats/bundled-league.js';
import { parseRules, readRuleFiles } from '../dist/src/formats/rule-files.js';
import { boxScoreOf } from '../dist/src/game/events.js';
import { findRuleset, RULESETS } from '../dist/src/rulesets/index.js';

const WARM_UP = 2000;
const GAMES = 10_000;

/** Processor time on all threads, so that the figure is one core's and other programs disturb it little. */
function secondsToPlay(simulation: Simulation): number {
  const start = process.cpuUsage();
  for (const { events } of simulate(simulation)) boxScoreOf(events);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

const ruleset = findRuleset(process.argv[2] ?? '');
if (ruleset) {
  const { charts, houseRules } = parseRules(ruleset, readRuleFiles(ruleset));
  const cards = ruleset.makeCards(bundledSeason(), charts, houseRules);
  const rate = (games: number): number =>
    Math.round(games / secondsToPlay({ ruleset, charts, houseRules, cards, games, seed: 'bench' }));
  const cold = rate(WARM_UP);
  console.log(`${ruleset.name}: ${rate(GAMES)} games a second (${cold} over the first ${WARM_UP})`);
} else {
  // Each ruleset gets a process of its own, as in `dugout simulate`: code tuned for one runs the next more slowly.
  for (const { id } of RULESETS) {
    const args = [...process.execArgv, ...process.argv.slice(1, 2), id];
    if (spawnSync(process.execPath, args, { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
  }
}
