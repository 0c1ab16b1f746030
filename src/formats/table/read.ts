import { readFileSync, statSync } from 'node:fs';
import { CsvError, parse } from 'csv-parse/sync';
import { type Faults, InputError, quoted, withFile } from '../input-error.js';
import { decodeText } from './decode.js';
import { unguardFormula } from './formulas.js';
import { type Columns, type Header, readHeader } from './header.js';
import { TableRow } from './row.js';

export const MOST_ROWS = 50_000;
export const MOST_BYTES = 150 * 2 ** 20;

const DELIMITERS = [',', ';', '\t', '|'];
/** How far down a header may be, under titles and notes. */
const HEADER_LINES = 30;
const LONGEST_LINE = 100_000;

export interface TableSpec {
  columns: Columns;
  required: readonly string[];
  mostRows?: number;
  /** For speed in a long table: lines that do not match may be passed over unread. */
  mentioning?: RegExp;
}

interface Layout extends Header {
  delimiter: string;
  line: number;
  cells: string[];
}

function parseRecords(text: string, delimiter: string): string[][] {
  const options = { delimiter, record_delimiter: '\n', relax_column_count: true, relax_quotes: true, ltrim: true };
  // Trimming would take the tabs around an empty cell for padding.
  const records = parse(text, { ...options, ltrim: delimiter !== '\t' });
  return records.map((record) => record.map((cell) => unguardFormula(cell.trim()).normalize()));
}

function cellsOfLine(line: string, delimiter: string): string[] {
  try {
    return parseRecords(line, delimiter)[0] ?? [];
  } catch (error) {
    if (error instanceof CsvError) return [];
    throw error;
  }
}

/** The header is the line, and the delimiter the one, that gives the most of the columns wanted. */
function findLayout(lines: readonly string[], columns: Columns): Layout | null {
  let best: Layout | null = null;
  for (const [line, text] of lines.slice(0, HEADER_LINES).entries()) {
    for (const delimiter of DELIMITERS.filter((each) => each === ',' || text.includes(each))) {
      const cells = cellsOfLine(text, delimiter);
      const header = readHeader(cells, columns);
      if (header.places.size > (best?.places.size ?? 0)) best = { ...header, delimiter, line, cells };
    }
    if (best?.places.size === Object.keys(columns).length) break;
  }
  return best;
}

function checkedLayout(lines: readonly string[], file: string, { columns, required }: TableSpec): Layout {
  const layout = findLayout(lines, columns);
  if (!layout) {
    const cause = lines.some((line) => line.trim()) ? 'has no header row' : 'is empty';
    throw new InputError(
      `${file} ${cause}. It should begin with a row that names its columns: ${required.join(', ')}.`,
    );
  }
  const where = `${file}, row ${layout.line + 1}`;
  const missing = required.filter((column) => !layout.places.has(column));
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

const hasOpenQuote = (line: string): boolean => line.includes('"') && line.split('"').length % 2 === 0;

/** The records under the header, each with its row number. */
function readBody(lines: readonly string[], file: string, layout: Layout, mentioning?: RegExp): [number, string[]][] {
  // A cell that runs over several lines could be cut in two by passing lines over.
  const filter = mentioning && !lines.some(hasOpenQuote) ? mentioning : null;
  const kept = [...lines.keys()].filter((line) => line > layout.line && (filter?.test(lines[line] ?? '') ?? true));
  const rowOf = (record: number): number => (kept[record] ?? lines.length) + 1;
  try {
    const records = parseRecords(kept.map((line) => lines[line]).join('\n'), layout.delimiter);
    return records.map((cells, record) => [rowOf(record), cells]);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = rowOf(Number(error.records));
    throw new InputError(`${file}, row ${row}: a quotation mark opens and never closes. Close it or remove it.`);
  }
}

/**
 * Reads a table however it was saved. Trouble with the file as a whole is thrown at once; trouble with a row or
 * a cell goes to `faults`, for the caller to throw when it has read everything.
 */
export function readTable(bytes: Uint8Array, file: string, spec: TableSpec, faults: Faults): TableRow[] {
  const mostRows = spec.mostRows ?? MOST_ROWS;
  const lines = decodeText(bytes, file).split('\n', mostRows + HEADER_LINES + 2);
  const tooLong = `${file} has more than ${mostRows.toLocaleString('en-US')} rows. Remove those that are not needed.`;
  if (lines.length > mostRows + HEADER_LINES + 1) throw new InputError(tooLong);
  if (lines.some((line) => line.length > LONGEST_LINE)) {
    throw new InputError(`${file} has lines too long for a table. Save it as CSV, with one row to a line.`);
  }
  const layout = checkedLayout(lines, file, spec);
  const source = { file, places: layout.places, faults };
  const width = layout.cells.length;
  const rows: TableRow[] = [];
  for (const [number, cells] of readBody(lines, file, layout, spec.mentioning)) {
    const repeatsHeader = width > 1 && layout.cells.every((heading, place) => cells[place] === heading);
    // A table copied out of a chat message ends with its code fence.
    if (repeatsHeader || /^`*$/.test(cells.join(''))) continue;
    const row = new TableRow(source, number, cells);
    if (cells.slice(width).some(Boolean)) {
      const cause = `it has ${cells.length} cells, and the header has ${width}`;
      row.fault(undefined, `${cause}. Put quotation marks around any cell that holds a "${layout.delimiter}".`);
    } else rows.push(row);
  }
  if (rows.length > mostRows) throw new InputError(tooLong);
  return rows;
}

export function readBytes(path: string): Uint8Array {
  return withFile(path, 'read', () => {
    if (statSync(path).size <= MOST_BYTES) return readFileSync(path);
    throw new InputError(`${path} is larger than ${MOST_BYTES / 2 ** 20} MB. Check that it is the right file.`);
  });
}
