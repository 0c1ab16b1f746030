import { and, desc, eq, gte, isNotNull, isNull, lte, sql } from 'drizzle-orm';
import type { Side, Sides } from '../baseball/situation.js';
import type { Database } from './database.js';
import { given, givenRow, prepared } from './prepared.js';
import { type GameRow, games, type SeatRow, seats, undoPoints } from './schema.js';

export type UndoPoint = typeof undoPoints.$inferSelect;

export function insertGame(
  db: Database,
  game: typeof games.$inferInsert,
  seatFor: (side: Side) => Pick<SeatRow, 'team' | 'managerId' | 'pace'>,
): GameRow {
  const row = db.insert(games).values(game).returning().get();
  db.insert(seats)
    .values([
      { gameId: row.id, side: 'away', ...seatFor('away') },
      { gameId: row.id, side: 'home', ...seatFor('home') },
    ])
    .run();
  return row;
}

const selectGame = prepared((db) =>
  db
    .select()
    .from(games)
    .where(eq(games.id, given('id'))),
);

export function gameById(db: Database, id: number): GameRow | undefined {
  return selectGame(db).get({ id });
}

/** The game in progress in a channel, or else the last one played there. */
export function latestGameIn(db: Database, channelId: string): GameRow | undefined {
  const here = eq(games.channelId, channelId);
  return (
    db
      .select()
      .from(games)
      .where(and(here, isNull(games.finishedAt)))
      .get() ?? db.select().from(games).where(here).orderBy(desc(games.id)).get()
  );
}

export function latestGameOf(db: Database, guildId: string, managerId: string): GameRow | undefined {
  return db
    .select({ game: games })
    .from(seats)
    .innerJoin(games, eq(games.id, seats.gameId))
    .where(and(eq(seats.managerId, managerId), eq(games.guildId, guildId)))
    .orderBy(desc(seats.gameId))
    .get()?.game;
}

export function openGamesOf(db: Database, guildId: string, managerId: string): GameRow[] {
  return db
    .selectDistinct({ game: games })
    .from(seats)
    .innerJoin(games, eq(games.id, seats.gameId))
    .where(and(eq(seats.managerId, managerId), eq(games.guildId, guildId), isNull(games.finishedAt)))
    .all()
    .map(({ game }) => game);
}

const updateProgress = prepared((db) =>
  db
    .update(games)
    .set(givenRow(games, ['draws', 'entries', 'state', 'seating', 'undoAskedBy', 'finishedAt']))
    .where(eq(games.id, given('id'))),
);

export function saveGame(db: Database, row: GameRow): void {
  updateProgress(db).run(row);
}

const selectSeats = prepared((db) =>
  db
    .select()
    .from(seats)
    .where(eq(seats.gameId, given('gameId')))
    .orderBy(seats.side),
);

export function seatsOf(db: Database, gameId: number): Sides<SeatRow> {
  const [away, home] = selectSeats(db).all({ gameId });
  if (!away || !home) throw new Error(`Game ${gameId} is missing a seat.`);
  return { away, home };
}

const updateSeat = prepared((db) => {
  const { gameId, side, ...seat } = givenRow(seats);
  return db
    .update(seats)
    .set(seat)
    .where(and(eq(seats.gameId, gameId), eq(seats.side, side)));
});

export function saveSeat(db: Database, seat: SeatRow): void {
  updateSeat(db).run(seat);
}

export function seatsWithAlarmsDue(db: Database, now: number): Pick<SeatRow, 'gameId' | 'side'>[] {
  return db
    .select({ gameId: seats.gameId, side: seats.side })
    .from(seats)
    .where(and(isNotNull(seats.alarmAt), lte(seats.alarmAt, now)))
    .orderBy(seats.alarmAt)
    .all();
}

/** Moves every running clock on, so that a span of time counts against nobody. */
export function postponeClocks(db: Database, by: number): void {
  db.update(seats)
    .set({
      askedAt: sql`${seats.askedAt} + ${by}`,
      dueAt: sql`${seats.dueAt} + ${by}`,
      alarmAt: sql`${seats.alarmAt} + ${by}`,
    })
    .where(isNotNull(seats.askedAt))
    .run();
}

export function undoPointOf(db: Database, gameId: number, side: Side): UndoPoint | undefined {
  return db
    .select()
    .from(undoPoints)
    .where(and(eq(undoPoints.gameId, gameId), eq(undoPoints.side, side)))
    .get();
}

const upsertUndoPoint = prepared((db) =>
  db
    .insert(undoPoints)
    .values(givenRow(undoPoints))
    .onConflictDoUpdate({ target: [undoPoints.gameId, undoPoints.side], set: givenRow(undoPoints, ['from', 'state']) }),
);

export function saveUndoPoint(db: Database, point: UndoPoint): void {
  upsertUndoPoint(db).run(point);
}

/** Forgets the undo points at or after a log entry. */
export function dropUndoPoints(db: Database, gameId: number, from = 0): void {
  db.delete(undoPoints)
    .where(and(eq(undoPoints.gameId, gameId), gte(undoPoints.from, from)))
    .run();
}
