/** Each column that is wanted, with the other names that it goes by. */
export type Columns = Readonly<Record<string, readonly string[]>>;

export interface Header {
  /** Where each column that was found stands. */
  places: Map<string, number>;
  /** Columns that stand in two places, with nothing to choose between them. */
  doubled: string[];
}

/** A hyphen between digits is kept, or 1-12 would be 11-2. */
export function headingKey(heading: string): string {
  return heading
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s._:*#"]|(?<!\d)-|-(?!\d)/g, '');
}

/** Finds columns among a row's cells. A column's own name counts before anyone's other names. */
export function readHeader(cells: readonly string[], columns: Columns): Header {
  const keys = cells.map(headingKey);
  const places = new Map<string, number>();
  const claimed = new Set<number>();
  const doubled: string[] = [];
  const claim = (column: string, name: string): void => {
    if (places.has(column)) return;
    const key = headingKey(name);
    const alike = [...keys.keys()].filter((place) => keys[place] === key && !claimed.has(place));
    const exact = alike.filter((place) => cells[place] === name);
    const [place, another] = exact.length > 0 ? exact : alike;
    if (place === undefined) return;
    if (another !== undefined) doubled.push(column);
    places.set(column, place);
    claimed.add(place);
  };
  for (const column of Object.keys(columns)) claim(column, column);
  for (const [column, others] of Object.entries(columns)) for (const other of others) claim(column, other);
  return { places, doubled };
}
