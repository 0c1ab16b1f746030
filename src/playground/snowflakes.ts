import type { Clock } from './clock.js';

const DISCORD_EPOCH = 1_420_070_400_000;

/** Makes ids that carry their time, as Discord's do, and that rise even if the clock stands still or goes back. */
export class Snowflakes {
  private last = 0n;

  constructor(private readonly clock: Clock) {}

  next(): string {
    const fromClock = BigInt(Math.floor(this.clock.now()) - DISCORD_EPOCH) << 22n;
    this.last = fromClock > this.last ? fromClock : this.last + 1n;
    return String(this.last);
  }

  keepAbove(id: string): void {
    if (BigInt(id) > this.last) this.last = BigInt(id);
  }
}
