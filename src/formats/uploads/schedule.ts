import { SIDES } from '../../baseball/situation.js';
import { readYesNo } from '../table/cells.js';
import { TIME_OF_DAY } from '../table/dates.js';
import type { TableSpec } from '../table/read.js';
import type { TableRow } from '../table/row.js';
import { writeTable } from '../table/write.js';
import type { Format } from './format.js';
import { byDay, GAME_COLUMNS, readDays, readRuns, runCells, sidesReader } from './games.js';
import { rowsOf } from './rows.js';
import type { GameLine, Schedule } from './types.js';

const NAMES = /\b(schedules?|sched|fixtures)\b/;
const TABLE: TableSpec = {
  columns: {
    ...GAME_COLUMNS,
    light: ['day/night', 'day night', 'd/n', 'dn', 'day or night', 'time', 'start time', 'game time', 'start'],
    series: ['series number', 'series no'],
    september: ['sept'],
  },
  required: ['away', 'home'],
  anyOf: [['day', 'date']],
};
const FIRST_NIGHT_HOUR = 17;
/** Nobody starts a game at 7:05 in the morning. */
const FIRST_MORNING_HOUR = 10;

function readLight(text: string): GameLine['light'] | null {
  if (/^(d|day|day game|afternoon)$/i.test(text)) return 'day';
  if (/^(n|night|night game|evening)$/i.test(text)) return 'night';
  const [, digits, minutes, half] =
    /^(\d\d?)([:.h]\d\d)?(?::00)? ?(?:([ap])\.?m?\.?)?(?: [a-z]{1,2}t)?$/i.exec(text) ?? [];
  const hour = Number(digits);
  if (!(hour >= 1 && hour < 24 && (minutes || half))) return null;
  const isAfterNoon = half ? /p/i.test(half) : hour < FIRST_MORNING_HOUR;
  return (isAfterNoon ? (hour % 12) + 12 : hour) < FIRST_NIGHT_HOUR ? 'day' : 'night';
}

function lightIn(row: TableRow): GameLine['light'] | null {
  const [, clock = '', half = ''] = TIME_OF_DAY.exec((row.text('date') || row.text('day')).toLowerCase()) ?? [];
  const withDate = /^(0?0:00|12:00 ?a)/.test(clock + half) ? null : readLight(clock + half);
  if (/^tb[ad]$/i.test(row.text('light'))) return withDate;
  return row.read('light', readLight, 'day or night, or a time such as 7:05 PM') ?? withDate;
}

/** A team has one game a day, or a doubleheader. */
function clashChecker(): (row: TableRow, game: GameLine) => void {
  const booked = new Map<string, GameLine[]>();
  return (row, game) => {
    for (const side of SIDES) {
      const key = `${game.day} ${game[side]}`;
      const [first, second] = booked.get(key) ?? [];
      if (!first) booked.set(key, [game]);
      else if (second || first.home !== game.home || first.away !== game.away)
        row.fault(side, `${game[side]} already plays that day, in row ${first.row}. Move one of the games.`);
      else {
        booked.set(key, [first, game]);
        row.note(undefined, `with row ${first.row}, this makes a doubleheader.`);
      }
    }
  };
}

export const schedule: Format<Schedule> = {
  names: NAMES,
  tables: () => [TABLE],

  read(job) {
    const rows = rowsOf(job, TABLE, NAMES);
    const { days, september: byDates } = readDays(rows, job);
    const sidesIn = sidesReader(job);
    const checkClash = clashChecker();
    const unlit: TableRow[] = [];
    let marked: number | null = null;
    const games: GameLine[] = [];
    for (const row of rows) {
      const [day, sides, light] = [days.get(row), sidesIn(row), lightIn(row)];
      const [series, runs] = [row.count('series'), readRuns(row)];
      const inSeptember = row.read('september', readYesNo, 'yes or no');
      if (!day || !sides) continue;
      if (inSeptember) marked = Math.min(day, marked ?? day);
      if (!light) unlit.push(row);
      const game = { day, ...sides, light: light ?? 'night', ...(series && { series }), ...(runs && { runs }) };
      games.push({ ...game, row: row.number });
      checkClash(row, { ...game, row: row.number });
    }
    unlit[0]?.note('light', `games not marked day or night are played at night (${unlit.length} in all).`);
    return { games: games.sort(byDay), september: marked ?? byDates };
  },

  write({ games, september }) {
    const rows = games.toSorted(byDay).map(({ day, away, home, light, series, runs }) => ({
      day,
      away,
      home,
      light,
      series,
      september: september !== null && day >= september ? 'yes' : '',
      ...runCells(runs),
    }));
    const scores = games.some(({ runs }) => runs) ? ['away runs', 'home runs'] : [];
    const columns = ['day', 'away', 'home', 'light', 'series', 'september', ...scores];
    return [{ name: 'schedule.csv', text: writeTable(columns, rows) }];
  },
};
