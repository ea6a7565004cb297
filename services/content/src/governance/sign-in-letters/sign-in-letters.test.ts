import { everythingIn } from '@cairn/tests/accounts';
import { createClient } from '@cairn/tests/client';
import { readLetters } from '@cairn/tests/letters';
import { addLot } from '@cairn/tests/lots';
import { useSite } from '@cairn/tests/site';
import { expect, test } from 'vitest';

const site = useSite();

const PATH = '/api/admin/sign-in-letters';
const print = (query = '') =>
  site.board.send('POST', `${PATH}?twoSided=false&${query}`, { headers: { 'Idempotency-Key': 'same' } });
const findCode = ({ text }) => /\w{4}-\w{4}-\w{4}/.exec(text)[0];

test('owners with no working email get a letter whose code signs them in, and is kept nowhere', async () => {
  const { people } = await addLot(site, {
    number: '1',
    address: '1 Alder Lane',
    people: [
      { name: 'Ada Fenn' },
      { name: 'Bo Fenn', email: 'bo@example.org' },
      { name: 'Cy Fenn', email: 'cy@example.org', address: 'PO Box 9' },
      { name: 'Di Tenant', role: 'tenant' },
    ],
  });
  const idOf = (first) => people.find(({ name }) => name.startsWith(first)).id;
  await site
    .database('content.subscribers')
    .where({ id: idOf('Cy') })
    .update({ status: 'refused' });

  const answer = await print();
  expect(answer.headers.get('cache-control')).toBe('no-store');
  const letters = await readLetters(answer);
  expect(letters.map(({ window }) => window)).toEqual([
    ['Ada Fenn', '1 Alder Lane'],
    ['Cy Fenn', 'PO Box 9'],
  ]);
  expect(letters[0].text).toContain(`${site.url}/owners/sign-in`);

  // The first answer may have been lost, so asking again gives new codes and leaves the old ones working.
  expect((await print('onlyNew=true')).status).toBe(409);
  const codes = [letters[0], ...(await readLetters(await print(`ownerId=${idOf('Bo')}`)))].map(findCode);
  expect(findCode((await readLetters(await print()))[0])).not.toBe(codes[0]);
  expect((await print(`ownerId=${idOf('Di')}`)).status).toBe(404);

  const stored = await everythingIn(site, ['content', 'runtime']);
  for (const code of codes) {
    expect(stored).not.toContain(code);
    expect((await createClient(site.url).post('/api/owner-codes/use', { code })).status).toBe(204);
  }
});
