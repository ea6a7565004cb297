import { pino, type Logger } from 'pino';

export type Log = Logger;

export function createLog(level: 'info' | 'silent' = 'info'): Log {
  return pino({
    level,
    base: undefined,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (label) => ({ level: label }) },
    // Drivers hang query values and commands on their errors, so only the text is kept.
    serializers: { err: (error: unknown) => describeFully(error) },
  });
}

function describeFully(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const own = error.stack ?? error.message;
  return error.cause ? `${own}\nCaused by ${describeFully(error.cause)}` : own;
}

/** The shortest true account of a failure. A refused connection has a code and no message. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.cause
    ? reasonOf(error.cause)
    : error.message || ('code' in error ? String(error.code) : error.name);
}

/** Logs the start and the end of an outage, rather than every retry during it. */
export function watchOutage(log: Log, what: string) {
  let isDown = false;
  return {
    down: (error: unknown) => {
      if (!isDown) log.warn({ reason: reasonOf(error) }, `${what} is unavailable`);
      isDown = true;
    },
    up: () => {
      if (isDown) log.info(`${what} is back`);
      isDown = false;
    },
  };
}
