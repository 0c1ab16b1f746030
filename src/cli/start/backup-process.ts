import { constants, setPriority } from 'node:os';
import { InputError } from '../../formats/input-error.js';
import { backUpDaily } from '../../store/file/backups.js';

// The process that daily-backups.ts starts for each backup.

const [database = '', now] = process.argv.slice(2);
try {
  setPriority(constants.priority.PRIORITY_LOW);
} catch {
  // A host may forbid it, and the backup matters more.
}
try {
  backUpDaily(database, Number(now));
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  process.stderr.write(error.message);
  process.exitCode = 1;
}
