import { eq, lt } from 'drizzle-orm';
import type { Database } from './database.js';
import { interactions } from './schema.js';

export function isDone(db: Database, id: string): boolean {
  return db.select().from(interactions).where(eq(interactions.id, id)).get() !== undefined;
}

export function markDone(db: Database, id: string, at: number): void {
  db.insert(interactions).values({ id, at }).run();
}

export function forgetDoneBefore(db: Database, time: number): void {
  db.delete(interactions).where(lt(interactions.at, time)).run();
}
