import { and, between, eq, getTableColumns, lt, type Placeholder, sql } from 'drizzle-orm';
import type { Database } from './database.js';
import type { Stretch } from './post.js';
import { type LogEntry, log } from './schema.js';

/** A game has hundreds of entries, and building the statement costs several times what running it does. */
const inserts = new WeakMap<Database, { run(entry: LogEntry): unknown }>();

export function appendEntry(db: Database, entry: LogEntry): void {
  const places = (): [string, Placeholder][] =>
    Object.keys(getTableColumns(log)).map((name) => [name, sql.placeholder(name)]);
  const insert =
    inserts.get(db) ??
    db
      .insert(log)
      .values(Object.fromEntries(places()) as Record<keyof LogEntry, Placeholder>)
      .prepare();
  inserts.set(db, insert);
  insert.run(entry);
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

/** Of the entries before a number, those that hold a play or take one back, without their draws. */
export function playsBefore(
  db: Database,
  gameId: number,
  before: number,
): Pick<LogEntry, 'number' | 'act' | 'events'>[] {
  const matters = sql`(${log.events} like '%"type":"play"%' or ${log.act} like '%"type":"undo"%')`;
  return db
    .select({ number: log.number, act: log.act, events: log.events })
    .from(log)
    .where(and(eq(log.gameId, gameId), lt(log.number, before), matters))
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
export function standingEntries<Entry extends Pick<LogEntry, 'number' | 'act'>>(entries: readonly Entry[]): Entry[] {
  let standing: Entry[] = [];
  for (const entry of entries) {
    const { act } = entry;
    if (act.type === 'undo') standing = standing.filter(({ number }) => number < act.from);
    standing.push(entry);
  }
  return standing;
}
