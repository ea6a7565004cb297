import { buildCalendar, importFile, vevent } from '@cairn/tests/calendar';
import { useSite } from '@cairn/tests/site';
import { beforeAll, expect, test } from 'vitest';

const site = useSite();
// Three at each start, so that a batch ends between events of the same moment.
const daily = (uid) => vevent(`UID:${uid}\nDTSTART:20000101T100000\nRRULE:FREQ=DAILY;COUNT=700`);
let whole;

beforeAll(async () => {
  await importFile(site, buildCalendar(daily('a'), daily('b'), daily('c')));
  const pages = [0, 1050].map((offset) => site.visitor.get(`/api/events?limit=1050&offset=${offset}`));
  whole = (await Promise.all(pages)).flatMap(({ body }) => body);
});

test.each([
  ['visitor', '', 'gzip', [0]],
  ['board', '?startDate=1990-01-01&endDate=2020-01-01', 'identity', [0]],
  ['visitor', '?offset=10&limit=2001', 'gzip', [10, 2011]],
  ['visitor', '?offset=100', 'gzip', [100]],
  ['visitor', '?offset=99', 'gzip', [99]],
  ['visitor', '?offset=3000', 'gzip', [3000]],
])('the %s gets a long list %j whole and in order', async (who, query, encoding, range) => {
  const { body, headers } = await site[who].get(`/api/events${query}`, { 'Accept-Encoding': encoding });
  expect(headers.get('X-Total-Count')).toBe('2100');
  expect(body).toEqual(whole.slice(...range));
});
