import { CellFault, type Row } from './notation.js';

const LONGEST_QUOTE = 30;

/** Reads the cells of one row for a notation, and complains in terms of its columns. */
export class RowReader {
  constructor(
    private readonly sheet: CellFault['sheet'],
    private readonly row: Row,
  ) {}

  text(column: string): string {
    return (this.row[column] ?? '').trim();
  }

  fault(column: string, cause: string, related?: readonly string[]): CellFault {
    const text = this.text(column).replace(/\s+/g, ' ').slice(0, LONGEST_QUOTE);
    return new CellFault(this.sheet, column, `${text ? `"${text}"` : 'an empty cell'} ${cause}`, related);
  }

  /** `label` may come first, as it does on a printed card: "TA" for "A". */
  choice<T extends string>(column: string, choices: readonly T[], label = ''): T {
    const text = this.text(column).toUpperCase();
    const chosen = choices.find((choice) => [choice, label + choice].some((form) => form.toUpperCase() === text));
    if (chosen) return chosen;
    throw this.fault(column, `is not a rating. Write one of: ${choices.join(', ')}.`);
  }

  number(column: string, low: number, high: number, label = column): number {
    const digits = plainDashes(this.text(column)).toUpperCase().replace(label.toUpperCase(), '').trim();
    const number = /^[+-]?\d{1,2}$/.test(digits) ? Number(digits) || 0 : Number.NaN;
    if (number >= low && number <= high) return number;
    throw this.fault(column, `is not a rating. Write a whole number from ${low} to ${high}.`);
  }

  has(column: string): boolean {
    return !/^[-–—]*$/.test(this.text(column));
  }
}

/** Text with any kind of dash, or a "to" between numbers, as a plain hyphen with no spaces around it. */
export function plainDashes(text: string): string {
  return text.replace(/\s*(?:[-‐-―−]|(?<=\d\s*)to(?=\s*\d))\s*/gi, '-');
}
