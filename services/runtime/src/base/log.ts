import { pino, type DestinationStream, type Logger } from 'pino';
import { readableLine } from './log.readable';

export type Log = Logger;

export const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

/** What other programs repeat in their complaints, and a log must not keep. */
const PRIVATE: [RegExp, string][] = [
  [/:\/\/[^\s/]*@/g, '://[hidden]@'],
  [/\?[\w%.-]+=\S*/g, '?[hidden]'],
  [/[^\s<>()[\]"/:,;]{1,64}(@|%40)[\p{L}\d][\p{L}\d.-]*/gu, '[address]'],
  // Postgres quotes a value that it could not read.
  [/: ".*"$/gm, ': [hidden]'],
];

const scrubbed = (text: string) =>
  PRIVATE.reduce((rest, [pattern, mark]) => rest.replace(pattern, mark), text);

const toTerminal: DestinationStream = { write: (line) => process.stdout.write(readableLine(line)) };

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
        // Drivers hang query values and commands on their errors, so only the text is kept.
        err: (error: unknown) => scrubbed(describeFully(error)),
        reason: scrubbed,
        path: (path: string) => scrubbed(path.slice(0, 200)),
      },
    },
    destination,
  );
}

/** A process that runs one part has named it already. */
export const childLog = (part: string, log: Log) => (log.bindings().part ? log : log.child({ part }));

function describeFully(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const own = error.stack ?? error.message;
  return error.cause ? `${own}\nCaused by ${describeFully(error.cause)}` : own;
}

/** The shortest true account of a failure. A refused connection has a code and no message. */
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
