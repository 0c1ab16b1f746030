/** The time by which Discord's deadlines run. Tests pass their own to reach a deadline without waiting. */
export interface Clock {
  now(): number;
  /** Calls `task` after `ms` milliseconds, unless the function returned is called first. */
  after(ms: number, task: () => void): () => void;
}

export const systemClock: Clock = {
  now: (): number => Date.now(),
  after(ms: number, task: () => void): () => void {
    const timer = setTimeout(task, ms);
    return () => clearTimeout(timer);
  },
};
