import type { Sides } from '../../baseball/situation.js';
import type { TeamCode } from '../../league/ledger.js';
import { quoted } from '../input-error.js';
import { plainFigure, readCount } from '../table/cells.js';
import { DAY, readDates } from '../table/dates.js';
import type { Columns } from '../table/header.js';
import type { TableRow } from '../table/row.js';
import type { Cells } from '../table/write.js';
import { teamFinder } from './finders.js';
import { byText, type Job } from './format.js';
import { countUpTo } from './rows.js';

/** What a schedule and a list of results have in common. */
export const GAME_COLUMNS: Columns = {
  day: ['league day', 'day number', 'day no', 'game day'],
  date: ['game date', 'when'],
  away: ['away team', 'visitor', 'visitors', 'visiting team', 'visiting', 'vis', 'road', 'road team'],
  home: ['home team', 'host', 'hosts', 'at'],
  'away runs': ['away score', 'away r', 'visitor runs', 'visitor score', 'visitors score', 'vis score', 'road score'],
  'home runs': ['home score', 'home r', 'host runs', 'host score'],
};

export const LAST_DAY = 999;
const MOST_RUNS = 99;
/** A date further than this from the middle of the rest has a slip in its year. */
const FURTHEST_DAYS = 300;
const SEPTEMBER = 8;

export function readLeagueDay(text: string): number | null {
  const day = readCount(text.replace(/^(day|d|#)\s*/i, ''));
  return day !== null && day >= 1 && day <= LAST_DAY ? day : null;
}

function sensibleDates(rows: readonly TableRow[], column: string, job: Job): Map<TableRow, Date> {
  const dates = readDates(rows, column, job.dates);
  const middle = [...dates.values()].map(Number).sort((a, b) => a - b)[dates.size >> 1] ?? 0;
  for (const [row, date] of dates) {
    if (Math.abs(Number(date) - middle) <= FURTHEST_DAYS * DAY) continue;
    const year = new Date(middle).getUTCFullYear();
    row.fault(column, `${quoted(row.text(column))} is far from the other dates, which are in ${year}. Check its year.`);
    dates.delete(row);
  }
  return dates;
}

/** Each row's league day, from numbers if there are any, or else from dates; and the first day in September. */
export function readDays(
  rows: readonly TableRow[],
  job: Job,
): { days: Map<TableRow, number>; september: number | null } {
  const filled = (column: string): string[] => rows.map((row) => plainFigure(row.text(column))).filter(Boolean);
  // A column headed "day" may hold dates, or days of the week beside the dates.
  const numbered = ['day', 'date'].find((column) => {
    const cells = filled(column);
    return cells.filter((cell) => /^(day|d|#)?\s*-?\d{1,4}([.,]0+)?$/i.test(cell)).length * 2 > cells.length;
  });
  const days = new Map<TableRow, number>();
  if (numbered) {
    for (const row of rows) {
      const day = row.need(numbered, readLeagueDay, `a league day from 1 to ${LAST_DAY}`);
      if (day) days.set(row, day);
    }
    return { days, september: null };
  }
  const dates = [...sensibleDates(rows, filled('date').length > 0 || !rows[0]?.has('day') ? 'date' : 'day', job)];
  const [[, first] = [], ...later] = dates.sort(([, a], [, b]) => Number(a) - Number(b));
  for (const [row, date] of dates) days.set(row, (Number(date) - Number(first)) / DAY + 1);
  // A season that opens in the fall is on the real calendar only for its pace.
  const opensEarlier = first && first.getUTCMonth() < SEPTEMBER;
  const [row] = (opensEarlier && later.find(([, date]) => date.getUTCMonth() >= SEPTEMBER)) || [];
  return { days, september: (row && days.get(row)) ?? null };
}

export function sidesReader({ context }: Job): (row: TableRow) => Sides<TeamCode> | null {
  const teamIn = teamFinder(context);
  return (row) => {
    const [away, home] = [teamIn(row, 'away'), teamIn(row, 'home')];
    if (away && away === home) row.fault('home', `${home.code} cannot play itself. Correct one of the teams.`);
    return away && home && away !== home ? { away: away.code, home: home.code } : null;
  };
}

/** Null for a game not yet played. */
export function readRuns(row: TableRow): Sides<number> | null {
  const columns = ['away runs', 'home runs'];
  if (columns.every((column) => row.isEmpty(column))) return null;
  const [away = null, home = null] = columns.map((column) =>
    row.need(column, countUpTo(MOST_RUNS), `the runs, from 0 to ${MOST_RUNS}`),
  );
  if (away === null || home === null) return null;
  if (away === home) row.fault('home runs', `a game cannot end ${away}-${home}. Give its final score, or none.`);
  return { away, home };
}

export function runCells(runs: Sides<number> | undefined): Cells {
  return { 'away runs': runs?.away, 'home runs': runs?.home };
}

export function byDay(a: Sides<TeamCode> & { day?: number }, b: Sides<TeamCode> & { day?: number }): number {
  return (a.day ?? 0) - (b.day ?? 0) || byText(a.home, b.home) || byText(a.away, b.away);
}
