import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Library } from '../../src/app/library.js';

/** A host's library with nothing installed. Carding the bundled league takes a second, so all tests share this one. */
export const bundledOnly = new Library(join(tmpdir(), 'dugout-has-no-such-folder'));

/** A host's library in a folder of the test's own. */
export function libraryIn(folder) {
  return Object.assign(new Library(folder), { bundled: (ruleset) => bundledOnly.bundled(ruleset) });
}
