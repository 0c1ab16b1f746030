import type { ServerResponse } from 'node:http';
import type { LoggedRequest } from '../types.js';

/** A failure that a test asks for. */
export type Fault = {
  method: string;
  path: RegExp;
  times?: number;
  /** Carry the request out, then fail, as when a response is lost. */
  afterEffect?: boolean;
  /** Called as the request is failed. */
  onStrike?(): void;
} & (
  | { status: number; code: number /** In seconds, for a 429. */; retryAfter?: number }
  /** Never answer, or cut the connection. */
  | { silence: 'hang' | 'reset' }
);

type Waiting = Fault & { times: number };

const MESSAGE = 'Failed on purpose';

export class Faults {
  private waiting: Waiting[] = [];

  add(fault: Fault): void {
    this.waiting.push({ ...fault, times: fault.times ?? 1 });
  }

  find({ method, path }: LoggedRequest): Waiting | undefined {
    this.waiting = this.waiting.filter(({ times }) => times > 0);
    return this.waiting.find((it) => it.method.toUpperCase() === method && path.search(it.path) >= 0);
  }
}

/** Fails a request. Returns the body to answer with, unless there is to be no answer. */
export function strike(fault: Waiting, entry: LoggedRequest, response: ServerResponse): object | undefined {
  fault.times--;
  fault.onStrike?.();
  if ('silence' in fault) {
    Object.assign(entry, { status: 0, reason: MESSAGE });
    if (fault.silence === 'reset') response.socket?.resetAndDestroy();
    return undefined;
  }
  const { status, code, retryAfter = 0.05 } = fault;
  Object.assign(entry, { status, code, reason: MESSAGE });
  if (status !== 429) return { message: MESSAGE, code };
  const limits = { limit: 5, remaining: 0, 'reset-after': retryAfter, scope: 'user' };
  for (const [name, value] of Object.entries(limits)) response.setHeader(`x-ratelimit-${name}`, value);
  response.setHeader('retry-after', retryAfter);
  return { message: MESSAGE, code, retry_after: retryAfter, global: false };
}
