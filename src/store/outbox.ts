import { randomBytes } from 'node:crypto';
import { eq, notLike } from 'drizzle-orm';
import type { Database } from './database.js';
import type { Post } from './post.js';
import { type OutboxRow, outbox } from './schema.js';

/** Begins the channel of a league game that has none yet. Its posts are kept until it does. */
export const NOWHERE = 'nowhere ';

export function isHoused(channelId: string): boolean {
  return !channelId.startsWith(NOWHERE);
}

export function owePost(db: Database, channelId: string, post: Post): void {
  db.insert(outbox)
    .values({ channelId, post, nonce: randomBytes(6).toString('hex') })
    .run();
}

export function channelsOwed(db: Database): string[] {
  return db
    .selectDistinct({ id: outbox.channelId })
    .from(outbox)
    .where(notLike(outbox.channelId, `${NOWHERE}%`))
    .all()
    .map(({ id }) => id);
}

export function nextPost(db: Database, channelId: string): OutboxRow | undefined {
  return db.select().from(outbox).where(eq(outbox.channelId, channelId)).orderBy(outbox.id).get();
}

export function markPost(db: Database, id: number, marks: Partial<Pick<OutboxRow, 'attempts' | 'stalled'>>): void {
  db.update(outbox).set(marks).where(eq(outbox.id, id)).run();
}

export function removePost(db: Database, id: number): void {
  db.delete(outbox).where(eq(outbox.id, id)).run();
}

export function redirectPosts(db: Database, from: string, to: string): void {
  db.update(outbox).set({ channelId: to }).where(eq(outbox.channelId, from)).run();
}

export function dropPosts(db: Database, channelId: string): void {
  db.delete(outbox).where(eq(outbox.channelId, channelId)).run();
}
