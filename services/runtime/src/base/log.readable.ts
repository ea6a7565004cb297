import { styleText } from 'node:util';

const COLORS = { debug: 'gray', info: 'green', warn: 'yellow', error: 'red' } as const;

interface Line extends Record<string, unknown> {
  time: string;
  level: keyof typeof COLORS;
  msg: string;
  part?: string;
  requestId?: string;
  err?: string;
}

/** Formats a JSON log line for a terminal. */
export function formatLogLine(json: string) {
  const { time, level, msg, part = 'cairn', requestId, err, ...rest } = JSON.parse(json) as Line;
  // Written as JSON, a value cannot carry control characters to the terminal.
  const fields = Object.entries(rest).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  const columns = [
    styleText('gray', new Date(time).toTimeString().slice(0, 8)),
    styleText(COLORS[level], level.padEnd(5)),
    part.padEnd(9),
    msg,
    styleText('gray', [...fields, ...(requestId ? [`#${requestId.slice(0, 8)}`] : [])].join(' ')),
  ];
  return `${columns.join(' ')}\n${err ? `${err.replace(/^/gm, '    ')}\n` : ''}`;
}
