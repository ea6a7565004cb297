import { expect, test } from 'vitest';
import { parseAddress } from '../core/old-addresses';
import { webAddress } from './fields';

test('an address with an accent is still read after many others', () => {
  const [schema, address] = [webAddress('Link'), 'https://café.example.org/menú'];
  const tries = Array.from(
    { length: 50_000 },
    () => schema.safeParse(address).success && parseAddress(address),
  );
  expect(tries.filter((url) => !url).length).toBe(0);
  expect(schema.safeParse('https://example.org:port').success).toBe(false);
});
