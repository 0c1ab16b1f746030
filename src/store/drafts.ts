import { and, desc, eq, ne, sql } from 'drizzle-orm';
import type { Database } from './database.js';
import { type DraftRow, draftQueues, drafts, type QueueRow } from './draft-schema.js';

export function insertDraft(db: Database, draft: typeof drafts.$inferInsert): DraftRow {
  return db.insert(drafts).values(draft).returning().get();
}

export function draftById(db: Database, id: number): DraftRow | undefined {
  return db.select().from(drafts).where(eq(drafts.id, id)).get();
}

/** The last that a season has begun. */
export function latestDraft(db: Database, seasonId: number): DraftRow | undefined {
  return db
    .select()
    .from(drafts)
    .where(and(eq(drafts.seasonId, seasonId), ne(drafts.status, 'proposed')))
    .orderBy(desc(drafts.id))
    .get();
}

export function updateDraft(db: Database, draft: DraftRow, changes: Partial<DraftRow>): void {
  db.update(drafts).set(changes).where(eq(drafts.id, draft.id)).run();
  Object.assign(draft, changes);
}

export function dropProposals(db: Database, seasonId: number): void {
  db.delete(drafts)
    .where(and(eq(drafts.seasonId, seasonId), eq(drafts.status, 'proposed')))
    .run();
}

export function postponeDrafts(db: Database, by: number): void {
  db.update(drafts)
    .set({ askedAt: sql`${drafts.askedAt} + ${by}`, dueAt: sql`${drafts.dueAt} + ${by}` })
    .where(eq(drafts.status, 'running'))
    .run();
}

export function queueOf(db: Database, seasonId: number, team: string, managerId: string): QueueRow {
  const row = db
    .select()
    .from(draftQueues)
    .where(and(eq(draftQueues.seasonId, seasonId), eq(draftQueues.team, team), eq(draftQueues.managerId, managerId)))
    .get();
  return row ?? { seasonId, team, managerId, players: [], mode: 'at-once' };
}

export function saveQueue(db: Database, queue: QueueRow): void {
  db.insert(draftQueues)
    .values(queue)
    .onConflictDoUpdate({ target: [draftQueues.seasonId, draftQueues.team, draftQueues.managerId], set: queue })
    .run();
}
