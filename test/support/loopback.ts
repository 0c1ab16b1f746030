// A vitest setup file: no test may open a socket to another machine, least of all the real Discord.
import { isIPv4, Socket } from 'node:net';

/** The host that a call to `Socket.connect` would reach, if it is not this machine. */
export function outsideHost(args: readonly unknown[]): string | undefined {
  // `net.connect` passes its arguments on as one array.
  const [first, second] = Array.isArray(args[0]) ? args[0] : args;
  const target = typeof first === 'object' && first !== null ? first : { host: second };
  if (target.path || typeof target.host !== 'string') return undefined;
  const host: string = target.host;
  const loopback = ['', 'localhost', '::1'].includes(host) || (isIPv4(host) && host.startsWith('127.'));
  return loopback ? undefined : host;
}

const connect = Socket.prototype.connect;

Socket.prototype.connect = function (this: Socket, ...args: unknown[]) {
  const host = outsideHost(args);
  if (host !== undefined) throw new Error(`Tests may connect only to this machine, not to ${host}.`);
  return Reflect.apply(connect, this, args);
};
