#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command } from 'commander';
import { InputError } from '../formats/input-error.js';
import { backupCommand, restoreCommand } from './backup.js';
import { boxCommand } from './box.js';
import { calibrateCommand } from './calibrate.js';
import { cardsCommand } from './cards.js';
import { seasonCommand } from './season.js';
import { readSettings } from './settings.js';
import { simulateCommand } from './simulate.js';
import { verifyCommand } from './verify.js';

const { version, description } = createRequire(import.meta.url)('#package') as { version: string; description: string };

const start = new Command('start')
  .description('Run the bot: on Discord with DISCORD_TOKEN, and in the playground without')
  .action(async (): Promise<void> => {
    const settings = readSettings();
    // Loaded only here, so that the other commands do not wait for the Discord client.
    const { serve } = await import('./serve.js');
    await serve(settings);
  });

const program = new Command('dugout').description(description).version(version);
for (const command of [
  start,
  cardsCommand(),
  simulateCommand(),
  seasonCommand(),
  calibrateCommand(),
  boxCommand(),
  verifyCommand(),
  backupCommand(),
  restoreCommand(),
])
  program.addCommand(command);

// A reader such as `head` may stop listening early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  process.stderr.write(`${error.message}\n`);
  process.exitCode = 1;
}
