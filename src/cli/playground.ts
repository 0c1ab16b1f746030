import { join, parse } from 'node:path';
import { InputError } from '../formats/input-error.js';
import { type Playground, startPlayground } from '../playground/index.js';
import { runBot } from './run-bot.js';
import type { Settings } from './settings.js';

const WELCOME =
  'Type /game start to play the computer. To play both sides, name Bob as the opponent, and switch between members above.';

/** Runs the bot against the stand-in, on a database of its own, until it is told to stop. */
export async function servePlayground(settings: Settings): Promise<void> {
  const { databasePath, folder } = settings;
  process.stderr.write('DISCORD_TOKEN is not set, so Dugout is opening its playground instead of joining Discord.\n');
  const ownFile = (ending: string): string => join(folder, `${parse(databasePath).name}-playground${ending}`);
  const playground = await openPlayground(settings.port, ownFile('.json'));
  try {
    await runBot(settings, {
      databasePath: ownFile('.sqlite'),
      discord: { token: playground.token, apiUrl: playground.apiUrl },
      onReady: () => `The playground is at ${playground.url}`,
    });
  } finally {
    await playground.close();
  }
}

async function openPlayground(port: number, historyFile: string): Promise<Playground> {
  try {
    return await startPlayground({ port, historyFile, welcome: WELCOME });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== 'EADDRINUSE' && code !== 'EACCES') throw error;
    throw new InputError(
      `Port ${port} is ${code === 'EACCES' ? 'not yours to use' : 'already in use'}. Set PORT to another.`,
    );
  }
}
