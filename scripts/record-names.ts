// At a release, adds the new public names to those that the tests hold: npm run names
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { breaks, publicNames, RELEASED_NAMES } from './definitions/names.js';

const released = JSON.parse(readFileSync(RELEASED_NAMES, 'utf8'));
const names = publicNames();
const broken = breaks(released, names);
if (broken.length > 0) {
  console.error(['Nothing was recorded, since released names are broken:', ...broken].join('\n'));
  process.exit(1);
}
const lines = Object.keys(names)
  .sort()
  .map((name) => `  ${JSON.stringify(name)}: ${JSON.stringify(names[name])}`);
writeFileSync(RELEASED_NAMES, `{\n${lines.join(',\n')}\n}\n`);
execFileSync('biome', ['format', '--write', fileURLToPath(RELEASED_NAMES)]);
console.log(`Recorded ${lines.length} names, ${lines.length - Object.keys(released).length} of them new.`);
