import type Sqlite from 'better-sqlite3';
import { type MigrationMeta, readMigrationFiles } from 'drizzle-orm/migrator';
import { InputError } from '../../formats/input-error.js';
import { packageFile } from '../../formats/package-file.js';

const JOURNAL = '__drizzle_migrations';

export function tablesOf(sqlite: Sqlite.Database): string[] {
  return sqlite.prepare("select name from sqlite_master where type = 'table'").pluck().all() as string[];
}

export interface Standing {
  /** How many migrations it has had: none for a new file. */
  applied: number;
  pending: MigrationMeta[];
}

/** Where a database stands, found without writing. Refuses another program's, and a newer Dugout's. */
export function standingOf(sqlite: Sqlite.Database, name: string): Standing {
  const tables = tablesOf(sqlite);
  if (tables.length > 0 && !(tables.includes(JOURNAL) && (tables.includes('papers') || tables.length === 1)))
    throw new InputError(`${name} is another program's database, and has been left as it was. Check the path.`);
  const applied = tables.length > 0 ? sqlite.prepare(`select created_at from ${JOURNAL} order by 1`).pluck().all() : [];
  const known = readMigrationFiles({ migrationsFolder: packageFile('drizzle') });
  if (applied.some((madeAt, index) => madeAt !== known[index]?.folderMillis)) {
    throw new InputError(
      `${name} was made by a newer version of Dugout, and has been left as it was. Upgrade Dugout to open it.`,
    );
  }
  return { applied: applied.length, pending: known.slice(applied.length) };
}

/**
 * Applies migrations, all or none. Drizzle's own runner keeps the same journal, but when the disk is full it reports
 * its failed rollback in place of the cause.
 */
export function migrate(sqlite: Sqlite.Database, pending: readonly MigrationMeta[]): void {
  // A migration that rebuilds a table needs them off, and they cannot be switched inside a transaction.
  sqlite.pragma('foreign_keys = OFF');
  const apply = sqlite.transaction(() => {
    sqlite.exec(
      `create table if not exists ${JOURNAL} (id SERIAL PRIMARY KEY, hash text NOT NULL, created_at numeric)`,
    );
    for (const { sql, hash, folderMillis } of pending) {
      for (const statement of sql) sqlite.exec(statement);
      sqlite.prepare(`insert into ${JOURNAL} (hash, created_at) values (?, ?)`).run(hash, folderMillis);
    }
    // A real write, so that a locked file, a read-only one or a full disk is found even with nothing to migrate.
    sqlite.pragma(`user_version = ${sqlite.pragma('user_version', { simple: true })}`);
  });
  apply.immediate();
  sqlite.pragma('foreign_keys = ON');
}
