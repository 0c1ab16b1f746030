import { setImmediate as breathe } from 'node:timers/promises';
import { type RetrosheetFile, RetrosheetSeason } from '../../formats/retrosheet/export.js';
import { dateOf } from '../../league/calendar.js';
import { gameScheduledAs } from '../../store/seasons.js';
import type { App } from '../app.js';
import { loadMatch } from '../match.js';
import { eventsOf } from '../records.js';
import type { Office } from './office.js';

/** For cards whose name is not a year. */
const USUAL_YEAR = 2000;

/** A season's finished games, with one league day to a date. Other commands are answered between games. */
export async function exportSeason(app: App, { books, season, cards }: Office): Promise<RetrosheetFile[]> {
  const year = Number(/\b(18|19|20)\d\d\b/.exec(cards.name)?.[0] ?? USUAL_YEAR);
  const written = new RetrosheetSeason(year);
  for (const game of books.games) {
    const row = books.outcome(game) && gameScheduledAs(app.db, season.id, game.id);
    if (!row) continue;
    const match = loadMatch(app, row);
    const { clubs, dh } = match.game.setup;
    const date = dateOf(books, game.day, year).toISOString().slice(0, 10);
    written.add({ clubs, dh, date, light: game.light, events: eventsOf(app, match) });
    await breathe();
  }
  return written.files();
}
