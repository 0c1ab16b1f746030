import { onTestFinished } from 'vitest';
import { spawnProgram } from '../support/spawn-program.js';

/** Starts the built program, for no longer than the test lasts. */
export function launch(folder, args, settings = {}) {
  const program = spawnProgram(folder, args, settings);
  onTestFinished(async () => {
    program.child.kill('SIGKILL');
    await program.ended;
  });
  return program;
}

export function dugout(folder, args, settings) {
  return launch(folder, args, settings).ended;
}
