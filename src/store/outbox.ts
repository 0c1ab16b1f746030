import { randomBytes } from 'node:crypto';
import { eq, gt, max, min } from 'drizzle-orm';
import type { Database } from './database.js';
import type { Post } from './post.js';
import { type OutboxRow, outbox } from './schema.js';

/** Begins the channel of posts that are kept and not sent, such as those of a league game with no channel yet. */
export const NOWHERE = 'nowhere ';
/** Followed by a member's id, stands for his direct messages. */
export const DIRECT = 'direct ';

export function isHoused(channelId: string): boolean {
  return !channelId.startsWith(NOWHERE);
}

export function owePost(db: Database, channelId: string, post: Post): void {
  db.insert(outbox)
    .values({ channelId, post, nonce: randomBytes(6).toString('hex') })
    .run();
}

export function latestPostId(db: Database): number {
  return (
    db
      .select({ id: max(outbox.id) })
      .from(outbox)
      .get()?.id ?? 0
  );
}

export function postsAfter(db: Database, id: number): Pick<OutboxRow, 'id' | 'channelId'>[] {
  return db
    .select({ id: outbox.id, channelId: outbox.channelId })
    .from(outbox)
    .where(gt(outbox.id, id))
    .orderBy(outbox.id)
    .all();
}

/** Every channel that is owed a post. SQLite takes `stalled` from the row that has the least id. */
export function channelsOwed(db: Database): Pick<OutboxRow, 'channelId' | 'stalled'>[] {
  return db
    .select({ channelId: outbox.channelId, stalled: outbox.stalled, first: min(outbox.id) })
    .from(outbox)
    .groupBy(outbox.channelId)
    .all();
}

export function nextPost(db: Database, channelId: string): OutboxRow | undefined {
  return db.select().from(outbox).where(eq(outbox.channelId, channelId)).orderBy(outbox.id).get();
}

export function postsIn(db: Database, channelId: string): OutboxRow[] {
  return db.select().from(outbox).where(eq(outbox.channelId, channelId)).orderBy(outbox.id).all();
}

export function markPost(
  db: Database,
  id: number,
  marks: Partial<Pick<OutboxRow, 'attempts' | 'stalled' | 'triedAt'>>,
): void {
  db.update(outbox).set(marks).where(eq(outbox.id, id)).run();
}

export function removePost(db: Database, id: number): void {
  db.delete(outbox).where(eq(outbox.id, id)).run();
}

/** Owes posts afresh in another channel, after whatever is owed there. */
export function redirectPosts(db: Database, from: string, to: string, isMoving = (_: Post): boolean => true): void {
  for (const { id, post } of postsIn(db, from).filter((row) => isMoving(row.post))) {
    removePost(db, id);
    owePost(db, to, post);
  }
}

export function dropPosts(db: Database, channelId: string): void {
  db.delete(outbox).where(eq(outbox.channelId, channelId)).run();
}
