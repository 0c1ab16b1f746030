import { and, eq } from 'drizzle-orm';
import type { Database } from './database.js';
import { type ManagerRow, managers, teamOrders } from './schema.js';

export type TeamOrders = typeof teamOrders.$inferSelect;

export function managerSettings(db: Database, guildId: string, userId: string): ManagerRow {
  const row = db
    .select()
    .from(managers)
    .where(and(eq(managers.guildId, guildId), eq(managers.userId, userId)))
    .get();
  return row ?? { guildId, userId, pace: null, timeZone: null, quietFrom: null, quietUntil: null, holidayUntil: null };
}

export function saveManagerSettings(db: Database, row: ManagerRow): void {
  db.insert(managers)
    .values(row)
    .onConflictDoUpdate({ target: [managers.guildId, managers.userId], set: row })
    .run();
}

export function ordersOfTeam(db: Database, team: string): TeamOrders {
  return db.select().from(teamOrders).where(eq(teamOrders.team, team)).get() ?? { team, orders: [], lastStarter: null };
}

export function saveTeamOrders(db: Database, row: TeamOrders): void {
  db.insert(teamOrders).values(row).onConflictDoUpdate({ target: teamOrders.team, set: row }).run();
}
