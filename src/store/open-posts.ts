import { eq, sql } from 'drizzle-orm';
import type { Database } from './database.js';
import { type OpenPost, openPosts } from './open-post-schema.js';
import { given, givenRow, prepared } from './prepared.js';

const insertPost = prepared((db) => db.insert(openPosts).values(givenRow(openPosts)).onConflictDoNothing());

export function saveOpenPost(db: Database, post: OpenPost): void {
  insertPost(db).run(post);
}

const deletePost = prepared((db) => db.delete(openPosts).where(eq(openPosts.messageId, given('messageId'))));

export function dropOpenPost(db: Database, messageId: string): void {
  deletePost(db).run({ messageId });
}

const selectPosts = prepared((db) =>
  db
    .select()
    .from(openPosts)
    .where(eq(openPosts.channelId, given('channelId')))
    .orderBy(sql`rowid`),
);

/** Oldest first. */
export function openPostsIn(db: Database, channelId: string): OpenPost[] {
  return selectPosts(db).all({ channelId });
}

export function channelsWithOpenPosts(db: Database): string[] {
  return db
    .selectDistinct({ id: openPosts.channelId })
    .from(openPosts)
    .all()
    .map(({ id }) => id);
}
