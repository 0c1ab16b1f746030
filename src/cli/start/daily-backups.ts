import { type ChildProcess, execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Cron } from 'croner';
import type { Logger } from 'pino';
import { dailyPath } from '../../store/file/backups.js';

const PROGRAM = fileURLToPath(new URL('./backup-process.js', import.meta.url));

export interface DailyBackups {
  /** Starts today's backup, unless it is made or under way. This also happens each hour. */
  check(): void;
  stop(): void;
}

/** Each backup has a process of its own: it holds up no command, and unlike a thread it can be stopped in mid-copy. */
export function startDailyBackups(database: string, log: Logger): DailyBackups {
  let child: ChildProcess | undefined;
  const check = (): void => {
    const now = Date.now();
    const file = dailyPath(database, now);
    if (child || existsSync(file)) return;
    child = execFile(process.execPath, [...process.execArgv, PROGRAM, database, String(now)], (error, _out, said) => {
      child = undefined;
      if (!error) log.info({ file }, 'Made the daily backup');
      else if (!hourly.isStopped())
        log.error(`The daily backup failed, and is tried again each hour. ${said || error.signal || error.message}`);
    });
  };
  const hourly = new Cron('0 * * * *', { catch: (err) => log.error({ err }, 'The daily backup failed') }, check);
  return {
    check: () => void hourly.trigger(),
    stop(): void {
      hourly.stop();
      child?.kill();
    },
  };
}
