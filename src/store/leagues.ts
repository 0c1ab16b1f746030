import { and, eq, inArray, isNull, lte, or, sql } from 'drizzle-orm';
import type { TeamCode } from '../league/ledger.js';
import type { Database } from './database.js';
import { calls, type Franchise, franchises, type LeagueRow, leagues } from './league-schema.js';
import { given, prepared } from './prepared.js';

export function insertLeague(db: Database, league: typeof leagues.$inferInsert, teams: readonly TeamCode[]): LeagueRow {
  const row = db.insert(leagues).values(league).returning().get();
  addFranchises(db, row.id, teams);
  return row;
}

/** Any that the league already has are left as they are. */
export function addFranchises(db: Database, leagueId: number, teams: readonly TeamCode[]): void {
  db.insert(franchises)
    .values(teams.map((team) => ({ leagueId, team })))
    .onConflictDoNothing()
    .run();
}

export function leagueById(db: Database, id: number): LeagueRow | undefined {
  return db.select().from(leagues).where(eq(leagues.id, id)).get();
}

export function leaguesIn(db: Database, guildId: string): LeagueRow[] {
  return db.select().from(leagues).where(eq(leagues.guildId, guildId)).orderBy(leagues.id).all();
}

/** Changes only the fields named, in the database and in the row given. */
export function updateLeague(db: Database, league: LeagueRow, changes: Partial<LeagueRow>): void {
  db.update(leagues).set(changes).where(eq(leagues.id, league.id)).run();
  Object.assign(league, changes);
}

const selectDue = prepared((db) => {
  const isDue = or(lte(leagues.alarmAt, given('now')), lte(leagues.digestAt, given('now')));
  return db
    .select()
    .from(leagues)
    .where(and(isDue, isNull(leagues.closedAt)))
    .orderBy(leagues.alarmAt);
});

export function leaguesDue(db: Database, now: number): LeagueRow[] {
  return selectDue(db).all({ now });
}

/** Moves every target date and every call's deadline on, so that a span of time counts against nobody. */
export function postponeLeagues(db: Database, by: number): void {
  db.update(leagues)
    .set({ anchorAt: sql`${leagues.anchorAt} + ${by}` })
    .run();
  db.update(calls)
    .set({ opensAt: sql`${calls.opensAt} + ${by}` })
    .run();
}

export function franchisesOf(db: Database, leagueId: number): Franchise[] {
  return db.select().from(franchises).where(eq(franchises.leagueId, leagueId)).all();
}

export function updateFranchise(db: Database, franchise: Franchise, changes: Partial<Franchise>): void {
  const { leagueId, team } = franchise;
  db.update(franchises)
    .set(changes)
    .where(and(eq(franchises.leagueId, leagueId), eq(franchises.team, team)))
    .run();
  Object.assign(franchise, changes);
}

const updatePresence = prepared((db) => {
  const here = db
    .select({ id: leagues.id })
    .from(leagues)
    .where(eq(leagues.guildId, given('guildId')));
  return db
    .update(franchises)
    .set({ absent: false })
    .where(
      and(
        eq(franchises.managerId, given('managerId')),
        eq(franchises.absent, true),
        inArray(franchises.leagueId, here),
      ),
    );
});

/** Takes a manager's teams in one server back from autopilot. */
export function markPresent(db: Database, guildId: string, managerId: string): void {
  updatePresence(db).run({ guildId, managerId });
}
