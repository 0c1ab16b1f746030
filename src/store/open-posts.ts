import { eq, sql } from 'drizzle-orm';
import type { Database } from './database.js';
import { type OpenPost, openPosts } from './open-post-schema.js';

export function saveOpenPost(db: Database, post: OpenPost): void {
  db.insert(openPosts).values(post).onConflictDoNothing().run();
}

export function dropOpenPost(db: Database, messageId: string): void {
  db.delete(openPosts).where(eq(openPosts.messageId, messageId)).run();
}

/** Oldest first. */
export function openPostsIn(db: Database, channelId: string): OpenPost[] {
  return db.select().from(openPosts).where(eq(openPosts.channelId, channelId)).orderBy(sql`rowid`).all();
}

export function channelsWithOpenPosts(db: Database): string[] {
  return db
    .selectDistinct({ id: openPosts.channelId })
    .from(openPosts)
    .all()
    .map(({ id }) => id);
}
