import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ActionError } from '../../dist/src/playground/index.js';
import { dailyPath } from '../../dist/src/store/file/backups.js';
import { spawnProgram } from '../../test/support/spawn-program.js';
import { tableAt } from './servers.js';

/** Starts the built program with the settings that it ships with, and waits until it has answered a command. */
export async function startBot({ folder, path, playground }, { backsUp = false } = {}) {
  const backup = dailyPath(path, Date.now());
  mkdirSync(dirname(backup), { recursive: true });
  if (backsUp) rmSync(backup, { force: true });
  else writeFileSync(backup, '');

  const began = performance.now();
  const settings = { DISCORD_TOKEN: playground.token, DISCORD_API_URL: playground.apiUrl, DATABASE_PATH: path };
  const { child, ended } = spawnProgram(folder, ['start'], settings);
  const { away, channelId } = tableAt(0);
  const ask = () =>
    playground
      .as(away, channelId)
      .command('standings')
      .catch((error) => (error instanceof ActionError ? null : Promise.reject(error)));
  // Members keep asking, and none waits for the one before him.
  let seconds: number | undefined;
  while (seconds === undefined) {
    if (child.exitCode !== null) throw new Error(`The bot did not start: ${(await ended).stderr}`);
    void ask().then((answer) => {
      if (answer) seconds ??= (performance.now() - began) / 1000;
    });
    await sleep(50);
  }

  const told = (file: string): string | undefined =>
    existsSync(`/proc/${child.pid}`) ? readFileSync(`/proc/${child.pid}/${file}`, 'utf8') : undefined;
  return {
    readySeconds: seconds,
    isBackedUp: (): boolean => existsSync(backup),
    /** Of all its threads. This and its memory are NaN except on Linux. */
    processorSeconds(): number {
      const [user, system] = told('stat')?.split(') ')[1].split(' ').slice(11, 13) ?? [];
      return (Number(user) + Number(system)) / 100;
    },
    peakMegabytes: (): number => (Number(/VmHWM:\s*(\d+)/.exec(told('status') ?? '')?.[1]) * 1024) / 1e6,
    /** Returns the warnings and errors that it logged. */
    async stop(): Promise<string[]> {
      child.kill('SIGTERM');
      return (await ended).stderr.split('\n').filter((line) => /"level":[456]0/.test(line));
    },
  };
}
