import { groupBy } from '../group-by.js';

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
    .replace(/(?<=\d)[ _.–](?=\d)|–/g, '-')
    .replace(/[\s._:*#"]|(?<!\d)-|-(?!\d)/g, '');
}

const keyed = new WeakMap<readonly string[], Map<string, number[]>>();

/** Where each heading stands. A row is tried against many tables when a file's kind is not known. */
function placesByKey(cells: readonly string[]): Map<string, number[]> {
  const places = keyed.get(cells) ?? groupBy([...cells.keys()], (place) => headingKey(cells[place] ?? ''));
  keyed.set(cells, places);
  return places;
}

/** Gives a way to find columns among a row's cells. A column's own name counts before anyone's other names. */
export function headerReader(columns: Columns): (cells: readonly string[]) => Header {
  const names = [
    ...Object.keys(columns).map((column) => ({ column, name: column })),
    ...Object.entries(columns).flatMap(([column, others]) => others.map((name) => ({ column, name }))),
  ].map((each) => ({ ...each, key: headingKey(each.name) }));
  return (cells) => {
    const byKey = placesByKey(cells);
    const places = new Map<string, number>();
    const claimed = new Set<number>();
    const doubled: string[] = [];
    for (const { column, name, key } of names) {
      const alike = byKey.get(key)?.filter((place) => !claimed.has(place));
      if (!alike || places.has(column)) continue;
      const exact = alike.filter((place) => cells[place] === name);
      const [place, another] = exact.length > 0 ? exact : alike;
      if (place === undefined) continue;
      if (another !== undefined) doubled.push(column);
      places.set(column, place);
      claimed.add(place);
    }
    return { places, doubled };
  };
}
