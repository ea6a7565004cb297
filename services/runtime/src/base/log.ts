import { pino, type DestinationStream, type Logger } from 'pino';
import { formatLogLine } from './log.readable';

export type Log = Logger;

export const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

/** Personal data and secrets that other programs echo in their errors. */
const PRIVATE: [RegExp, string][] = [
  [/:\/\/[^\s/]*@/g, '://[hidden]@'],
  [/\?[\w%.-]+=\S*/g, '?[hidden]'],
  [/[^\s<>()[\]"/:,;]{1,64}(@|%40)[\p{L}\d][\p{L}\d.-]*/gu, '[address]'],
  // Postgres quotes a value that it could not read.
  [/: ".*"$/gm, ': [hidden]'],
];

const scrub = (text: string) => PRIVATE.reduce((rest, [pattern, mark]) => rest.replace(pattern, mark), text);

const toTerminal: DestinationStream = { write: (line) => process.stdout.write(formatLogLine(line)) };

/** JSON lines, or readable ones on a terminal. */
export function createLog(
  level: (typeof LOG_LEVELS)[number] = 'info',
  destination = process.stdout.isTTY ? toTerminal : process.stdout,
): Log {
  return pino(
    {
      level,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: {
        // Drivers attach query values and commands to their errors, so only the text is kept.
        err: (error: unknown) => scrub(describeFully(error)),
        reason: scrub,
        path: (path: string) => scrub(path.slice(0, 200)),
      },
    },
    destination,
  );
}

/** A process that runs a single part already has `part` bound. */
export const childLog = (part: string, log: Log) => (log.bindings().part ? log : log.child({ part }));

function describeFully(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const own = error.stack ?? error.message;
  return error.cause ? `${own}\nCaused by ${describeFully(error.cause)}` : own;
}

/** The root cause's message, or its code: a refused connection has no message. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.cause
    ? describeError(error.cause)
    : error.message || ('code' in error ? String(error.code) : error.name);
}

/** Logs the start and the end of an outage, rather than every retry during it. */
export function watchOutage(log: Log, what: string) {
  let isDown = false;
  return {
    down: (error: unknown) => {
      if (!isDown) log.warn({ reason: describeError(error) }, `${what} is unavailable`);
      isDown = true;
    },
    up: () => {
      if (isDown) log.info(`${what} is back`);
      isDown = false;
    },
  };
}
