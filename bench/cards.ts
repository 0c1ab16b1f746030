// How long `dugout cards` takes over a download at least as big as the whole Lahman database.
// Given no download, it makes one from the bundled league. To time yours: tsx bench/cards.ts <folder or zip> <year>
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { zipSync } from 'fflate';
import { RULESETS } from '../dist/src/rulesets/index.js';

const PROGRAM = fileURLToPath(new URL('../dist/src/cli/main.js', import.meta.url));
const LEAGUE = fileURLToPath(new URL('../data/league', import.meta.url));
const LAST_YEAR = 2025;
/** Three leagues have as many players as a modern season. Every year since 1871 is made that big. */
const LEAGUES = ['x', 'y', 'z'];
const YEARS = LAST_YEAR - 1870;
const CAREER = 6;
/** The real tables have columns that cards do not need. */
const UNREAD_COLUMNS = 12;

function enlarged(table: string): string {
  const [header = '', ...rows] = readFileSync(join(LEAGUE, table), 'utf8').trim().split(/\r?\n/);
  const columns = header.split(',');
  const lines = [header + Array.from({ length: UNREAD_COLUMNS }, (_, index) => `,unread${index}`).join('')];
  for (let age = 0; age < YEARS; age += columns.includes('yearID') ? 1 : CAREER) {
    for (const league of LEAGUES) {
      const renamed = (cell: string, index: number): string => {
        if (columns[index] === 'yearID') return String(LAST_YEAR - age);
        if (columns[index] === 'playerID') return cell + league + Math.floor(age / CAREER);
        return columns[index] === 'teamID' ? cell + league.toUpperCase() : cell;
      };
      for (const row of rows) lines.push(row.split(',').map(renamed).join(',') + ',10'.repeat(UNREAD_COLUMNS));
    }
  }
  console.log(`  ${table}: ${lines.length - 1} rows`);
  return lines.join('\r\n');
}

function inventDownload(folder: string): string {
  const zip = join(folder, 'lahman.zip');
  console.log('An invented download:');
  const tables = readdirSync(LEAGUE).map((table) => [table, Buffer.from(enlarged(table))]);
  writeFileSync(zip, zipSync(Object.fromEntries(tables), { level: 1 }));
  return zip;
}

const folder = mkdtempSync(join(tmpdir(), 'dugout-bench-'));
try {
  const [download = inventDownload(folder), year = String(LAST_YEAR)] = process.argv.slice(2);
  for (const { id, name } of RULESETS) {
    const args = ['cards', '--lahman', download, '--season', year, '--rules', id, '--out', join(folder, id)];
    const start = performance.now();
    const { status } = spawnSync(process.execPath, [PROGRAM, ...args], { stdio: ['ignore', 'ignore', 'inherit'] });
    if (status !== 0) process.exitCode = 1;
    else console.log(`${name}: a season's cards in ${((performance.now() - start) / 1000).toFixed(1)} seconds`);
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
