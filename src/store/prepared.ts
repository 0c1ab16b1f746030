import { getTableColumns, type Placeholder, sql, type Table } from 'drizzle-orm';
import type { Database } from './database.js';

/** For the queries that every move makes: building one costs several times what running it does. */
export function prepared<Query>(build: (db: Database) => { prepare(): Query }): (db: Database) => Query {
  const queries = new WeakMap<Database, Query>();
  return (db) => {
    const query = queries.get(db) ?? build(db).prepare();
    queries.set(db, query);
    return query;
  };
}

/** A value that is given by this name when the query is run. */
export function given(name: string): Placeholder {
  return sql.placeholder(name);
}

/** A row whose columns are all given when the query is run, or else those that are named. */
export function givenRow<Of extends Table>(
  table: Of,
  names?: readonly (keyof Of['$inferSelect'])[],
): Of['$inferSelect'] {
  const columns = (names ?? Object.keys(getTableColumns(table))).map(String);
  return Object.fromEntries(columns.map((name) => [name, given(name)]));
}
