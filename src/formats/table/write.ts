import { stringify } from 'csv-stringify/sync';
import { guardFormula } from './formulas.js';

export type Cells = Readonly<Record<string, string | number | undefined>>;

/** CSV that `readTable` reads back unchanged. It begins with a byte-order mark, without which Excel garbles accents. */
export function writeTable(columns: readonly string[], rows: readonly Cells[]): string {
  const records = [columns, ...rows.map((row) => columns.map((column) => String(row[column] ?? '')))];
  return stringify(
    records.map((record) => record.map(guardFormula)),
    // A spreadsheet that splits at semicolons or tabs must not find a formula after one.
    { bom: true, quoted_match: /[;\t]/ },
  );
}
