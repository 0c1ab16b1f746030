import { Command } from 'commander';
import { readSettings } from './settings.js';

// The store is loaded only when it is wanted, so that the other commands do not wait for it.

export function backupCommand(): Command {
  return new Command('backup')
    .description('Make a checked copy of the database, while the bot runs or not')
    .argument('<file>', 'the copy to make')
    .action(async (file: string): Promise<void> => {
      const { databasePath } = readSettings();
      const { backUp } = await import('../store/file/backups.js');
      backUp(databasePath, file);
      process.stdout.write(`${databasePath} is backed up to ${file}.\n`);
    });
}

export function restoreCommand(): Command {
  return new Command('restore')
    .description('Put a backup in place of the database, keeping the one that it replaces. Stop the bot first')
    .argument('<file>', 'the backup')
    .action(async (file: string): Promise<void> => {
      const { databasePath } = readSettings();
      const { restore } = await import('../store/file/restore.js');
      const kept = restore(databasePath, file, Date.now());
      process.stdout.write(`${databasePath} is restored from ${file}.\n`);
      if (kept) process.stdout.write(`The database that it replaced is kept as ${kept}.\n`);
    });
}
