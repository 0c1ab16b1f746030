import { existsSync } from 'node:fs';
import { resolve } from 'node:path';

const root = resolve(process.env.REFERENCE_DATA ?? '../shared/data');

/** The path of some reference data, or null, with a message, where tests that need it must be skipped. */
export function referenceData(part: string) {
  const path = resolve(root, part);
  if (existsSync(path)) return path;
  console.warn(`Skipping tests that need ${path}. Set REFERENCE_DATA to the folder that holds ${part}.`);
  return null;
}
