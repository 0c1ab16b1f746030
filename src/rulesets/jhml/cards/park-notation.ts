import type { Row } from '../../../game/notation.js';
import { plainDashes, RowReader } from '../../../game/row-reader.js';
import { type Forecast, type ParkCard, sided, TIMES, type Time, WALLS } from '../card.js';

export const PARK_COLUMNS = ['Singles L', 'Singles R', 'Homers L', 'Homers R', 'High walls', 'Roof', 'Weather'];

export function writePark({ singles, homers, highWalls, roof, weather }: ParkCard): Row {
  return {
    'Singles L': String(singles.L),
    'Singles R': String(singles.R),
    'Homers L': String(homers.L),
    'Homers R': String(homers.R),
    'High walls': highWalls.join(', '),
    Roof: roof ? 'yes' : 'no',
    Weather: TIMES.flatMap((time) => (weather[time] ? `${time} ${weather[time].join('/')}` : [])).join(', '),
  };
}

function partsOf(row: RowReader, column: string): string[] {
  return row.has(column)
    ? plainDashes(row.text(column))
        .split(/[,;&]/)
        .map((part) => part.trim())
    : [];
}

/** `summer day 9/18`: the highest d20 for good weather, and for average. */
function readForecast(row: RowReader, text: string): [Time, Forecast] {
  const [, name = '', good, average] = /^(\w+\s+\w+)\s+(\d+)\s*\/\s*(\d+)$/.exec(text.toLowerCase()) ?? [];
  const time = TIMES.find((each) => each === name.replace(/\s+/, ' '));
  if (time && Number(good) <= Number(average) && Number(average) <= 20) return [time, [Number(good), Number(average)]];
  throw row.fault(
    'Weather',
    'cannot be read. Give the top d20 for good and for average weather: "summer day 9/18, fall night 2/12".',
  );
}

export function readPark(cells: Row): ParkCard {
  const row = new RowReader('park', cells);
  const walls = partsOf(row, 'High walls').map((wall) => wall.toUpperCase());
  if (!walls.every((wall) => WALLS.some((each) => each === wall)))
    throw row.fault('High walls', 'cannot be read. Write "LCF", "RCF" or "LCF, RCF", or leave it empty.');
  return {
    singles: sided((hand) => row.number(`Singles ${hand}`, 0, 20, '1-')),
    homers: sided((hand) => row.number(`Homers ${hand}`, 0, 20, '1-')),
    highWalls: WALLS.filter((wall) => walls.includes(wall)),
    roof: row.has('Roof') && row.choice('Roof', ['yes', 'no']) === 'yes',
    weather: Object.fromEntries(partsOf(row, 'Weather').map((text) => readForecast(row, text))),
  };
}
