import type { Books } from '../../league/books.js';
import { type DraftPick, playerTaken } from '../../league/draft/board.js';
import type { Turn } from '../../league/draft/order.js';
import { roleOf } from '../league/roster.js';
import { type Cells, table } from '../table.js';

/** The player taken, after a label of fixed width. */
export function pickCells(books: Books, label: string, pick: DraftPick): Cells {
  const player = playerTaken(pick);
  if (!player || !books.charter.players.has(player)) return [`${label} ${player ?? '(pass)'}`, ''];
  return [{ ...books.player(player), before: `${label} ` }, roleOf(books, player)];
}

/** Picks by number and team, and then turns that are still to come. */
export function picksTable(
  books: Books,
  heading: string,
  picks: readonly DraftPick[],
  ahead: readonly Turn[] = [],
): string[] {
  const widest = Math.max(...books.charter.teams.map(({ code }) => code.length));
  const label = (number: number, team: string): string => `${String(number).padStart(3)} ${team.padEnd(widest)}`;
  const rows = [
    ...picks.map((each) => pickCells(books, label(each.pick.number, each.team), each)),
    ...ahead.map(({ number, team }) => [`${label(number, team)} -`, '']),
  ];
  return table([heading, ''], rows);
}
