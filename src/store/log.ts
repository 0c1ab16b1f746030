import { and, between, eq, lt, sql } from 'drizzle-orm';
import type { Database } from './database.js';
import type { Stretch } from './post.js';
import { given, givenRow, prepared } from './prepared.js';
import { type LogEntry, log } from './schema.js';

const insertEntry = prepared((db) => db.insert(log).values(givenRow(log)));

export function appendEntry(db: Database, entry: LogEntry): void {
  insertEntry(db).run(entry);
}

const selectEntries = prepared((db) =>
  db
    .select()
    .from(log)
    .where(and(eq(log.gameId, given('gameId')), between(log.number, given('from'), given('through'))))
    .orderBy(log.number),
);

export function entriesOf(db: Database, gameId: number, stretch?: Stretch): LogEntry[] {
  return selectEntries(db).all({ gameId, from: 0, through: Number.MAX_SAFE_INTEGER, ...stretch });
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
