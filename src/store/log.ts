import { and, between, eq } from 'drizzle-orm';
import type { Database } from './database.js';
import type { Stretch } from './post.js';
import { type LogEntry, log } from './schema.js';

export function appendEntry(db: Database, entry: LogEntry): void {
  db.insert(log).values(entry).run();
}

export function entriesOf(db: Database, gameId: number, stretch?: Stretch): LogEntry[] {
  const within = stretch && between(log.number, stretch.from, stretch.through);
  return db
    .select()
    .from(log)
    .where(and(eq(log.gameId, gameId), within))
    .orderBy(log.number)
    .all();
}

export function hasCause(db: Database, gameId: number, cause: string): boolean {
  return (
    db
      .select({ number: log.number })
      .from(log)
      .where(and(eq(log.gameId, gameId), eq(log.cause, cause)))
      .get() !== undefined
  );
}

/** The entries that have not been taken back. */
export function standingEntries(entries: readonly LogEntry[]): LogEntry[] {
  let standing: LogEntry[] = [];
  for (const entry of entries) {
    const { act } = entry;
    if (act.type === 'undo') standing = standing.filter(({ number }) => number < act.from);
    standing.push(entry);
  }
  return standing;
}
