import { createHash } from 'node:crypto';
import { eq } from 'drizzle-orm';
import type { Database } from './database.js';
import { papers } from './schema.js';

export function hashOfPaper(body: string): string {
  return createHash('sha256').update(body).digest('base64url');
}

/** Stores a value unless it is there already, and returns its hash. */
export function filePaper(db: Database, value: unknown): string {
  const body = JSON.stringify(value);
  const hash = hashOfPaper(body);
  db.insert(papers).values({ hash, body }).onConflictDoNothing().run();
  return hash;
}

export function textOfPaper(db: Database, hash: string): string {
  const paper = db.select().from(papers).where(eq(papers.hash, hash)).get();
  if (!paper) throw new Error(`Paper ${hash} is missing from the database.`);
  return paper.body;
}

export function readPaper(db: Database, hash: string): unknown {
  return JSON.parse(textOfPaper(db, hash));
}
