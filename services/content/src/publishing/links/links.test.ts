import { addLink } from '@cairn/tests/links';
import { useSite } from '@cairn/tests/site';
import { expect, test } from 'vitest';

const site = useSite();
const names = async () => (await site.visitor.get('/api/local-links')).body.map(({ name }) => name);

test('residents get the links by category, emergencies first, then by name', async () => {
  await addLink(site, { name: 'Aspen Inn', category: 'lodging' });
  await addLink(site, { name: 'Pizza', category: 'dining' });
  await addLink(site, { name: 'bakery', category: 'dining' });
  await addLink(site, { name: 'Sheriff', category: 'emergency-services' });
  expect(await names()).toEqual(['Sheriff', 'bakery', 'Pizza', 'Aspen Inn']);
});

test('an edit changes only what it gives, a stale one is refused, and a deleted link is gone', async () => {
  const { id, updatedAt } = await addLink(site, { phone: '555-0100' });
  const path = `/api/admin/local-links/${id}`;
  const renamed = await site.board.put(path, { name: 'New Café', updatedAt });
  expect(renamed.body).toMatchObject({ name: 'New Café', category: 'dining', phone: '555-0100' });
  expect((await site.board.put(path, { name: 'Old Café', updatedAt })).status).toBe(409);
  expect(await names()).toContain('New Café');

  await site.board.delete(path);
  expect(await names()).not.toContain('New Café');
  expect((await site.board.get(path)).status).toBe(404);
});

test.each(['http://example.org', 'HTTPS://Example.org:8443/a?b=c&d#e', 'https://café.example.org/@menú'])(
  '%s is kept as it was typed',
  async (url) => expect(await addLink(site, { url })).toMatchObject({ url }),
);

test.each([
  'javascript:alert(1)',
  'data:text/html,hello',
  'mailto:hello@example.org',
  '//example.org',
  'example.org',
  'https://',
  'https://example.org:port',
  'https://two words.example.org',
  'https://bank.example.org@example.net',
])('%s is refused as a web address', async (url) => {
  const fields = { name: 'Café', category: 'dining', url };
  const { status, body } = await site.board.post('/api/admin/local-links', fields);
  expect([status, Object.keys(body.fields)]).toEqual([400, ['url']]);
});
