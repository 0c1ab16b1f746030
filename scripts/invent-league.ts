// Writes the bundled league's season into data/league: npx tsx scripts/invent-league.ts
import { writeFileSync } from 'node:fs';
import { packageFile } from '../src/formats/package-file.js';
import { inventLeague } from './invent-league/tables.js';

for (const [name, text] of inventLeague()) writeFileSync(packageFile('data', 'league', name), text);
