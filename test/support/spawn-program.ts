import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';

/** Starts the built program (`npm test` builds it first) in a folder, with no settings but those given. */
export function spawnProgram(folder, args, settings = {}) {
  const child = spawn(process.execPath, [resolve('dist/src/cli/main.js'), ...args], {
    cwd: folder,
    env: { PATH: process.env.PATH, ...settings },
  });
  const said = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].on('data', (text) => {
      said[stream] += text;
    });
  }
  const ended = once(child, 'close').then(([code]) => ({ code, ...said }));
  const prints = (pattern) =>
    new Promise((found, failed) => {
      const look = () => pattern.test(said.stdout) && found(pattern.exec(said.stdout));
      child.stdout.on('data', look);
      ended.then(() => failed(new Error(`The program ended first: ${said.stderr}`)));
      look();
    });
  return { child, ended, prints };
}
