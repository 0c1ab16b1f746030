import { isDeepStrictEqual } from 'node:util';
import { CellFault, type Notation, type Row } from '../../game/notation.js';
import { quoted } from '../input-error.js';
import { typedBefore } from '../table/mangled.js';
import type { TableRow } from '../table/row.js';
import type { Sheet } from './layout.js';

type Rows<T> = Partial<Record<Sheet, T>>;
type Cells = Rows<Row>;

interface Suspect {
  sheet: Sheet;
  column: string;
  cell: string;
  readings: string[];
}

interface Search<T> {
  found: { card: T; cells: Cells }[];
  /** The fault met with the most cells restored, which is the likeliest to be the real one. */
  fault?: { error: CellFault; restored: number };
  tries: number;
}

const MOST_TRIES = 500;

function suspectsIn(cells: Cells): Suspect[] {
  return (Object.entries(cells) as [Sheet, Row][])
    .flatMap(([sheet, row]) =>
      Object.entries(row).map(([column, cell]) => ({ sheet, column, cell, readings: typedBefore(cell) })),
    )
    .filter(({ readings }) => readings.length > 0);
}

/** Only a cell that the notation refuses is taken for a spreadsheet's doing; each reading of it is then tried. */
function search<T>(cells: Cells, read: (cells: Cells) => T, suspects: Suspect[] | null, state: Search<T>): void {
  if (state.tries++ > MOST_TRIES) return;
  try {
    const card = read(cells);
    if (!state.found.some((other) => isDeepStrictEqual(other.card, card))) state.found.push({ card, cells });
  } catch (error) {
    if (!(error instanceof CellFault)) throw error;
    const left = suspects ?? suspectsIn(cells);
    const restored = -left.length;
    if (!state.fault || restored > state.fault.restored) state.fault = { error, restored };
    const suspect = left.find(({ sheet, column }) => sheet === error.sheet && column === error.column);
    if (!suspect) return;
    for (const reading of suspect.readings) {
      const mended = { ...cells, [suspect.sheet]: { ...cells[suspect.sheet], [suspect.column]: reading } };
      search(
        mended,
        read,
        left.filter((other) => other !== suspect),
        state,
      );
    }
  }
}

/** Reads a card from its rows, restoring ranges that a spreadsheet turned into dates. Null, with a fault noted, if it cannot. */
export function readCard<T>(
  rows: Rows<TableRow>,
  columns: Notation['columns'],
  read: (cells: Cells) => T,
): { card: T } | null {
  const entries = Object.entries(rows) as [Sheet, TableRow][];
  const cells: Cells = Object.fromEntries(
    entries.map(([sheet, row]) => [
      sheet,
      Object.fromEntries(columns[sheet].map((column) => [column, row.text(column)])),
    ]),
  );
  const state: Search<T> = { found: [], tries: 0 };
  search(cells, read, null, state);
  const [only, another] = state.found;
  if (only && !another && state.tries <= MOST_TRIES) return only;

  if (only) {
    for (const { sheet, column, cell, readings } of suspectsIn(cells)) {
      const choices = another ? [...new Set(state.found.map((each) => each.cells[sheet]?.[column]))] : readings;
      if (choices.length < 2) continue;
      rows[sheet]?.fault(
        column,
        `a spreadsheet has made this a date, ${quoted(cell)}, and it could be ${choices.join(' or ')}. Format the column as text, and type it again.`,
      );
    }
  } else if (state.fault) {
    const { sheet, column, message } = state.fault.error;
    (rows[sheet] ?? entries[0]?.[1])?.fault(column, message);
  }
  return null;
}
