/** Text that a spreadsheet would run, after any apostrophes that already guard it. A signed number is harmless. */
const FORMULA = /^'*(?![+-]\d+(\.\d+)?$)\s*[=+\-@＝＋－＠]/;

/** A leading apostrophe tells a spreadsheet that the rest is text. */
export function guardFormula(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

/** Undoes `guardFormula`, and the ="2-9" with which people keep a range from becoming a date. */
export function unguardFormula(cell: string): string {
  if (cell.startsWith("'")) return FORMULA.test(cell) ? cell.slice(1) : cell;
  return cell.startsWith('="') && cell.endsWith('"') ? cell.slice(2, -1) : cell;
}
