import { gt, min } from 'drizzle-orm';
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core';
import type { Database } from './database.js';
import { calls, leagues } from './league-schema.js';
import { seats } from './schema.js';

/** The times at which a manager is reminded, or stops being waited for. */
const DEADLINES = [seats.alarmAt, calls.opensAt];

function firstAfter(db: Database, columns: readonly SQLiteColumn[], time: number): number | null {
  const times = columns.flatMap((column) => {
    const first = db
      .select({ at: min(column) })
      .from(column.table)
      .where(gt(column, time))
      .get()?.at;
    return typeof first === 'number' ? first : [];
  });
  return times.length > 0 ? Math.min(...times) : null;
}

export function nextDeadlineAfter(db: Database, time: number): number | null {
  return firstAfter(db, DEADLINES, time);
}

/** When the timers next have anything at all to do. */
export function nextAlarmAfter(db: Database, time: number): number | null {
  return firstAfter(db, [...DEADLINES, leagues.alarmAt, leagues.digestAt], time);
}
