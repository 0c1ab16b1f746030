import { setFlagsFromString } from 'node:v8';

/**
 * Tunes V8 for playing thousands of games. Left alone, it compiles the same small rules into hundreds of callers,
 * which takes seconds and makes them no faster.
 */
export function tuneForLongRun(): void {
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=150');
}
