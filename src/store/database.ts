import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { type BetterSQLite3Database, drizzle } from 'drizzle-orm/better-sqlite3';
import { migrate } from 'drizzle-orm/better-sqlite3/migrator';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { InputError } from '../formats/input-error.js';
import { packageFile } from '../formats/package-file.js';

export type Database = BetterSQLite3Database & { $client: Sqlite.Database };

/** Opens the database, making it if need be, and brings it up to date. */
export function openDatabase(path: string): Database {
  let sqlite: Sqlite.Database | undefined;
  try {
    if (path !== ':memory:') mkdirSync(dirname(path), { recursive: true });
    sqlite = new Sqlite(path);
    const migrationsFolder = packageFile('drizzle');
    refuseNewer(sqlite, path, migrationsFolder);
    sqlite.pragma('journal_mode = WAL');
    // A WAL database reopens as NORMAL, which can lose the last commits in a power cut.
    sqlite.pragma('synchronous = FULL');
    sqlite.pragma('foreign_keys = ON');
    const database = drizzle({ client: sqlite, casing: 'snake_case' });
    migrate(database, { migrationsFolder });
    return database;
  } catch (error) {
    sqlite?.close();
    if (error instanceof InputError) throw error;
    throw new InputError(`The database ${path} cannot be opened: ${(error as Error).message}. Check DATABASE_PATH.`);
  }
}

function refuseNewer(sqlite: Sqlite.Database, path: string, migrationsFolder: string): void {
  if (!sqlite.prepare("select 1 from sqlite_master where name = '__drizzle_migrations'").get()) return;
  const applied = sqlite.prepare('select count(*) from __drizzle_migrations').pluck().get() as number;
  if (applied > readMigrationFiles({ migrationsFolder }).length) {
    throw new InputError(`${path} was made by a newer version of Dugout. Upgrade Dugout to open it.`);
  }
}
