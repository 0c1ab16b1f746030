import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { CachingLibrary } from '../../src/cli/start/caching-library.js';
import { RULESETS } from '../../src/rulesets/index.js';
import { scratchFolder } from '../support/clubhouse.js';

it('the bundled cards are made once, and again if their file has been changed', () => {
  const folder = scratchFolder();
  let made = 0;
  const ruleset = { ...RULESETS[0], makeCards: () => ({ name: `Set ${++made}`, clubs: [] }) };
  const atStart = () => new CachingLibrary(folder).bundled(ruleset).name;
  expect([atStart(), atStart()]).toEqual(['Set 1', 'Set 1']);
  const file = join(folder, 'cache', `${ruleset.id}.json`);
  writeFileSync(file, readFileSync(file, 'utf8').replace('Set 1', 'Set 9'));
  expect(atStart()).toBe('Set 2');
});
