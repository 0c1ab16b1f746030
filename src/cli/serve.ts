import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { join, parse } from 'node:path';
import { COMMANDS } from '../../commands/index.js';
import { Library } from '../app/library.js';
import { type BotOptions, startBot } from '../discord/bot.js';
import { createLog } from '../discord/log.js';
import { InputError } from '../formats/input-error.js';
import { parseRules } from '../formats/rule-files.js';
import { type Playground, startPlayground } from '../playground/index.js';
import { RULESETS } from '../rulesets/index.js';
import { openDatabase } from '../store/database.js';
import type { Settings } from './settings.js';

const WELCOME =
  'Type /game start to play the computer. To play both sides, name Bob as the opponent, and switch between members above.';

/** Runs the bot until it is told to stop: on Discord with a token, and in the playground without. */
export async function serve(settings: Settings): Promise<void> {
  const { token, apiUrl, guildId, databasePath, folder } = settings;
  if (token) {
    await runBot(
      settings,
      databasePath,
      { token, apiUrl, guildId },
      (bot) => `Dugout is on Discord as ${bot.name}. Invite it to a server with:\n${bot.inviteUrl}`,
    );
    return;
  }
  process.stderr.write('DISCORD_TOKEN is not set, so Dugout is opening its playground instead of joining Discord.\n');
  const ownFile = (ending: string): string => join(folder, `${parse(databasePath).name}-playground${ending}`);
  const playground = await openPlayground(settings.port, ownFile('.json'));
  try {
    await runBot(
      settings,
      ownFile('.sqlite'),
      { token: playground.token, apiUrl: playground.apiUrl },
      () => `The playground is at ${playground.url}`,
    );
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

async function runBot(
  { folder, logLevel }: Settings,
  databasePath: string,
  discord: Pick<BotOptions, 'token' | 'apiUrl' | 'guildId'>,
  announce: (bot: { name: string; inviteUrl: string }) => string,
): Promise<void> {
  const log = createLog(logLevel);
  const library = new Library(folder, (fault) => log.warn(`A card set is left out. ${fault}`));
  // A faulty chart should stop the host now, and not a manager later.
  for (const ruleset of RULESETS) parseRules(ruleset, library.ruleFiles(ruleset));
  library.readAhead();
  const db = openDatabase(databasePath);
  try {
    const app = { db, library, now: Date.now, newSeed: (): string => randomBytes(32).toString('hex') };
    const bot = await startBot({ app, commands: COMMANDS, log, ...discord });
    const stopping = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
    process.stdout.write(`${announce(bot)}\n`);
    await stopping;
    await bot.stop();
  } finally {
    db.$client.close();
  }
}
