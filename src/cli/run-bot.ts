import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { COMMANDS } from '../../commands/index.js';
import type { App } from '../app/app.js';
import { Library } from '../app/library.js';
import { type Bot, type BotOptions, startBot } from '../discord/bot.js';
import { createLog } from '../discord/log.js';
import { parseRules } from '../formats/rule-files.js';
import { RULESETS } from '../rulesets/index.js';
import { openDatabase } from '../store/database.js';
import type { Settings } from './settings.js';

export interface Run {
  databasePath: string;
  discord: Pick<BotOptions, 'token' | 'apiUrl' | 'guildId'>;
  /** Called once the bot has joined. What it returns is printed. */
  onReady(bot: Bot, app: App): string | Promise<string>;
}

/** Runs the bot on a database until it is told to stop. */
export async function runBot({ folder, logLevel }: Settings, { databasePath, discord, onReady }: Run): Promise<void> {
  const log = createLog(logLevel);
  const library = new Library(folder, (fault) => log.warn(`A card set is left out. ${fault}`));
  // A faulty chart should stop the host now, and not a manager later.
  for (const ruleset of RULESETS) parseRules(ruleset, library.ruleFiles(ruleset));
  library.readAhead();
  const db = openDatabase(databasePath);
  try {
    const app = { db, library, now: Date.now, newSeed: (): string => randomBytes(32).toString('hex') };
    const bot = await startBot({ app, commands: COMMANDS, log, ...discord });
    try {
      const stopping = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
      process.stdout.write(`${await onReady(bot, app)}\n`);
      await stopping;
    } finally {
      await bot.stop();
    }
  } finally {
    db.$client.close();
  }
}
