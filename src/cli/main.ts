#!/usr/bin/env node
import { InputError } from '../formats/input-error.js';
import { createProgram } from './program.js';

// A reader such as `head` may stop listening early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await createProgram().parseAsync();
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  process.stderr.write(`${error.message}\n`);
  process.exitCode = 1;
}
