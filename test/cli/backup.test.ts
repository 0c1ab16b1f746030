import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { startPlayground } from '../../src/playground/index.js';
import { openDatabase } from '../../src/store/database.js';
import { restore } from '../../src/store/file/restore.js';
import { latestGameIn } from '../../src/store/games.js';
import { databaseWith, wordIn } from '../store/files.js';
import { buttonCalled } from '../support/clubhouse.js';
import { dugout, launch } from './program.js';

it('backs up a running bot, daily and when asked, and restores only once it is gone', async () => {
  const playground = await startPlayground();
  onTestFinished(() => playground.close());
  const path = databaseWith('yesterday');
  const folder = dirname(path);
  const settings = { DISCORD_TOKEN: playground.token, DISCORD_API_URL: playground.apiUrl, DATABASE_PATH: path };
  const run = (...args) => dugout(folder, args, settings);
  const bot = launch(folder, ['start'], settings);
  for (let logged = ''; !logged.includes('daily backup'); ) logged += await once(bot.child.stderr, 'data');
  const [daily] = readdirSync(join(folder, 'backups'));
  expect(daily).toMatch(/^dugout-daily-[\d-]{10}\.sqlite$/);
  expect(wordIn(join(folder, 'backups', daily))).toBe('yesterday');

  const alice = playground.as(playground.members[0].id);
  await alice.command('game start');
  const prompt = await alice.waitFor(({ content }) => /name your starter/.test(content));
  expect(await run('backup', 'copy.sqlite')).toMatchObject({ code: 0, stderr: '' });
  await alice.click(prompt, buttonCalled(prompt, 'Start my usual'));
  const refusal = `Another Dugout is running on ${path}. Stop it first.`;
  expect(await run('start')).toMatchObject({ code: 1, stderr: `${refusal}\n` });
  expect(() => restore(path, join(folder, 'copy.sqlite'), 0)).toThrow(refusal);

  bot.child.kill('SIGKILL');
  await bot.ended;
  const { stdout } = await run('restore', 'copy.sqlite');
  const starterIn = (file) => {
    const db = openDatabase(file);
    onTestFinished(() => void db.$client.close());
    return latestGameIn(db, playground.channels[0].id).state.starters.away;
  };
  expect(starterIn(path)).toBeNull();
  expect(starterIn(/kept as (.*)\.\n/.exec(stdout)[1])).toEqual(expect.any(String));
});
