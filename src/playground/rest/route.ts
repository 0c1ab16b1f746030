import type { Uploads } from '../rules/message.js';

export interface RestRequest {
  /** The value of a `:name` part of the route's path. */
  param(name: string): string;
  query: URLSearchParams;
  body: unknown;
  uploads: Uploads;
}

export interface Route {
  method: string;
  pattern: RegExp;
  /** Returns the response's body, or nothing for a 204. */
  handle(request: RestRequest): unknown;
}

export function route(method: string, path: string, handle: Route['handle']): Route {
  return { method, pattern: new RegExp(`^${path.replace(/:(\w+)/g, '(?<$1>[^/]+)')}$`), handle };
}
