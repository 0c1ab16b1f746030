import { type Faults, InputError, quoted } from '../input-error.js';
import { type Columns, type Header, headerReader } from './header.js';
import { MOST_ROWS, tooManyRows } from './limits.js';
import { type Opening, type Records, recordsOf } from './records.js';
import { TableRow } from './row.js';
import type { Grid } from './workbook.js';

export interface TableSpec {
  columns: Columns;
  required: readonly string[];
  /** Of each group, one is enough. */
  anyOf?: readonly (readonly string[])[];
  mostRows?: number;
  /** For speed in a long table: lines that do not match may be passed over unread. */
  mentioning?: RegExp;
}

interface Layout extends Header, Opening {}

/** The header is the line, and the delimiter the one, that gives the most of the columns wanted. */
export function findLayout(openings: Iterable<Opening>, columns: Columns): Layout | null {
  const readHeader = headerReader(columns);
  let best: Layout | null = null;
  for (const opening of openings) {
    const header = readHeader(opening.cells);
    if (header.places.size > (best?.places.size ?? 0)) best = { ...header, ...opening };
    if (best?.places.size === Object.keys(columns).length) break;
  }
  return best;
}

export function missingColumns(header: Header | null, { required, anyOf = [] }: TableSpec): string[] {
  return [...required.map((column) => [column]), ...anyOf]
    .filter((group) => !group.some((column) => header?.places.has(column)))
    .map((group) => group.join(' or '));
}

function checkedLayout(records: Records, file: string, spec: TableSpec): Layout {
  const layout = findLayout(records.openings(), spec.columns);
  const missing = missingColumns(layout, spec);
  if (!layout) {
    const cause = [...records.openings()].some(({ cells }) => cells.some(Boolean)) ? 'has no header row' : 'is empty';
    throw new InputError(`${file} ${cause}. It should begin with a row that names its columns: ${missing.join(', ')}.`);
  }
  const where = `${file}, row ${layout.line + 1}`;
  if (missing.length > 0) {
    const found = layout.cells.filter(Boolean).slice(0, 100).map(quoted).join(', ');
    throw new InputError(
      `${where}: no column is headed ${missing.join(' or ')}. Add or rename it. The header has: ${found}.`,
    );
  }
  if (layout.doubled.length > 0) {
    throw new InputError(`${where}: two columns are headed ${layout.doubled.join(' and ')}. Remove or rename one.`);
  }
  return layout;
}

/** A table copied out of a chat message has a rule under its header, and ends with its code fence. */
const DECORATION = /^(`*|[-:=+\s]{3,})$/;

/**
 * Reads a table however it was saved. Trouble with the file as a whole is thrown at once; trouble with a row or
 * a cell goes to `faults`, for the caller to throw when it has read everything.
 */
export function readTable(content: Uint8Array | Grid, file: string, spec: TableSpec, faults: Faults): TableRow[] {
  const mostRows = spec.mostRows ?? MOST_ROWS;
  const records = recordsOf(content, file, mostRows);
  const layout = checkedLayout(records, file, spec);
  const source = { file, places: layout.places, faults };
  const width = layout.cells.length;
  const body = records.under(layout, spec.mentioning).filter(([, cells]) => {
    const repeatsHeader = width > 1 && layout.cells.every((heading, place) => cells[place] === heading);
    return !repeatsHeader && !DECORATION.test(cells.join(''));
  });
  if (body.length > mostRows) throw new InputError(tooManyRows(file, mostRows));
  return body.flatMap(([number, cells]) => {
    const row = new TableRow(source, number, cells);
    if (!cells.slice(width).some(Boolean)) return row;
    const cause = `it has ${cells.length} cells, and the header has ${width}`;
    row.fault(undefined, `${cause}. Put quotation marks around any cell that holds a "${layout.delimiter}".`);
    return [];
  });
}
