import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** A path inside the installed package, whether the code runs from its source or from its build. */
export function packageFile(...parts: string[]): string {
  return join(dirname(createRequire(import.meta.url).resolve('#package')), ...parts);
}
