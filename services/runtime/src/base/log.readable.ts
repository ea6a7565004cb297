import { styleText } from 'node:util';

const COLOURS = { debug: 'gray', info: 'green', warn: 'yellow', error: 'red' } as const;

interface Line extends Record<string, unknown> {
  time: string;
  level: keyof typeof COLOURS;
  msg: string;
  part?: string;
  requestId?: string;
  err?: string;
}

/** A JSON line of the log, for a person who is watching. */
export function readableLine(json: string) {
  const { time, level, msg, part = 'cairn', requestId, err, ...rest } = JSON.parse(json) as Line;
  // Written as JSON, a value cannot carry control characters to the terminal.
  const facts = Object.entries(rest).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  const words = [
    styleText('gray', new Date(time).toTimeString().slice(0, 8)),
    styleText(COLOURS[level], level.padEnd(5)),
    part.padEnd(9),
    msg,
    styleText('gray', [...facts, ...(requestId ? [`#${requestId.slice(0, 8)}`] : [])].join(' ')),
  ];
  return `${words.join(' ')}\n${err ? `${err.replace(/^/gm, '    ')}\n` : ''}`;
}
