import { apiQuery } from '@cairn/ui';
import { expect, test } from 'vitest';
import { createPageReader } from './page-reader';

const failure = () => Promise.reject(new Error('No answer'));
const recordQuery = (answer) => (id) => apiQuery(['record', id], answer);
const partQueries = (answer) => (id) => [apiQuery(['part', id], answer)];

test('a record and its parts are read together, and each only once', async () => {
  const { readRecord, listQueries } = createPageReader(null, []);
  const answers = [];
  const later = () => new Promise((resolve) => answers.push(resolve));
  const reading = readRecord('a', recordQuery(later), partQueries(later));

  expect(answers).toHaveLength(2);
  for (const answer of answers) answer({ id: 'a' });
  await reading;
  expect(listQueries().map(([key]) => key)).toEqual([
    ['part', 'a'],
    ['record', 'a'],
  ]);
});

test.each([
  ['fail', failure],
  ['answer', async () => 'unwanted'],
])('parts that %s are left out of a page whose record is not found', async (_, answer) => {
  const { readRecord, listQueries } = createPageReader(null, []);

  expect(
    await readRecord(
      'a',
      recordQuery(async () => null),
      partQueries(answer),
    ),
  ).toBeNull();
  expect(listQueries()).toEqual([[['record', 'a'], null]]);
});

test('a page fails, and is not shown incomplete, when a part of its record cannot be read', async () => {
  const reading = createPageReader(null, []).readRecord(
    'a',
    recordQuery(async () => ({ id: 'a' })),
    partQueries(failure),
  );

  await expect(reading).rejects.toThrow('No answer');
});

test('the page’s data is the same whichever read is answered first', async () => {
  async function listAfter(names) {
    const { read, listQueries } = createPageReader(null, []);
    for (const name of names) await read(apiQuery([name], async () => name));
    return listQueries();
  }

  expect(await listAfter(['a', 'b'])).toEqual(await listAfter(['b', 'a']));
});
