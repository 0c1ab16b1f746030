/**
 * Makes equal strings within plain data one and the same, and equal pairs too. Nothing reads differently afterwards,
 * but ids compare without being read, and a league's cards take a fraction of the processor's cache.
 */
export function compact(data: object): void {
  const known = new Map<string, unknown>();
  const first = (key: string, make: () => unknown): unknown => known.get(key) ?? known.set(key, make()).get(key);
  const visit = (value: unknown): unknown => {
    // V8 keeps one copy of each property name.
    if (typeof value === 'string') return first(`"${value}`, () => Object.keys({ [value]: true })[0]);
    if (typeof value !== 'object' || value === null) return value;
    const fields = value as Record<string, unknown>;
    for (const key of Object.keys(fields)) fields[key] = visit(fields[key]);
    const isPair = Array.isArray(value) && value.length === 2 && value.every((item) => typeof item !== 'object');
    return isPair ? first(JSON.stringify(value), () => value) : value;
  };
  visit(data);
}
