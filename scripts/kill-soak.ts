// Kills the built bot at random points, and checks that nothing is lost or repeated: npm run kill-soak [kills] [seed]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SeededDice } from '../src/dice/seeded.js';
import { POINTS, runKillDrill } from '../test/support/kill-drill/index.js';

const count = Number(process.argv[2] ?? 200);
if (!Number.isInteger(count) || count < 1) throw new Error(`"${process.argv[2]}" is not a number of kills.`);
const seed = process.argv[3] ?? String(Date.now());
const dice = new SeededDice(`points ${seed}`);
const kinds = [...Object.keys(POINTS), 'at a random moment', 'at a random moment', 'after a post arrives'];
const points = Array.from({ length: count }, () => kinds[dice.pick('point', kinds.length)]);

const folder = mkdtempSync(join(tmpdir(), 'dugout-kills-'));
console.log(`Seed ${seed}. After a failure the database is left in ${folder}.`);
const onKill = (done: number): unknown => done % 10 === 0 && console.log(`${done} kills`);
console.log(await runKillDrill({ folder, points, seed, drawsEvery: 4, onKill }));
rmSync(folder, { recursive: true });
