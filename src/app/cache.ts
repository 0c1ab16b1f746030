/** Keeps values up to a total size, the least lately used going first. The latest is kept whatever its size. */
export class Cache<Key, Value> {
  readonly #kept = new Map<Key, { value: Value; size: number }>();
  #size = 0;

  constructor(private readonly room: number) {}

  get(key: Key): Value | undefined {
    const kept = this.#kept.get(key);
    if (kept) this.set(key, kept.value, kept.size);
    return kept?.value;
  }

  set(key: Key, value: Value, size: number): void {
    this.#drop(key);
    for (const oldest of this.#kept.keys()) {
      if (this.#size + size <= this.room) break;
      this.#drop(oldest);
    }
    this.#kept.set(key, { value, size });
    this.#size += size;
  }

  #drop(key: Key): void {
    this.#size -= this.#kept.get(key)?.size ?? 0;
    this.#kept.delete(key);
  }
}
