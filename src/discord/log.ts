import { type DestinationStream, type Logger, pino } from 'pino';

/** Errors from discord.js carry the request's address and body, which hold tokens and private replies. Only these parts are kept. */
function safeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { code, status } = error as { code?: unknown; status?: unknown };
  return { type: error.name, message: error.message, code, status, stack: error.stack };
}

export function createLog(level: string, destination: DestinationStream = process.stderr): Logger {
  return pino(
    { level, base: null, timestamp: pino.stdTimeFunctions.isoTime, serializers: { err: safeError } },
    destination,
  );
}
