import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { createLog, childLog } from './log';
import { formatLogLine } from './log.readable';

function lineOf(facts) {
  let line;
  const log = createLog('info', { write: (text) => (line = text) });
  childLog('gateway', childLog('gateway', log)).warn(facts, 'Something failed');
  return line;
}

test.each([
  ['postgres://cairn:p@ss@db/cairn refused', 'postgres://[hidden]@db/cairn refused'],
  ['No service answers PUT /api/uploads/7?token=abc', 'No service answers PUT /api/uploads/7?[hidden]'],
  ['550 <zoë.o+hall@example.org>: unknown', '550 <[address]>: unknown'],
  ['invalid input syntax for type date: "my words"', 'invalid input syntax for type date: [hidden]'],
  ['at node_modules/@aws-sdk/client.js:7', 'at node_modules/@aws-sdk/client.js:7'],
])('the complaint “%s” is logged as “%s”', (said, kept) => {
  const { reason, err } = JSON.parse(lineOf({ reason: said, err: new Error('Outer', { cause: said }) }));
  expect([reason, err.split('Caused by ')[1]]).toEqual([kept, kept]);
});

test('a line names its part once, and reads plainly on a terminal', () => {
  const line = lineOf({ requestId: '1b9d6bcd-bbfd', path: '/a\u001b[2J', status: 503, err: 'No answer' });
  expect(line.match(/"part"/g)).toHaveLength(1);
  expect(stripVTControlCharacters(formatLogLine(line)).slice(9)).toBe(
    'warn  gateway   Something failed path="/a\\u001b[2J" status=503 #1b9d6bcd\n    No answer\n',
  );
});
