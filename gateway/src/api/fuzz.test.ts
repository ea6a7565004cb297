import { clientFor } from '@cairn/tests/owners';
import { requestFor } from '@cairn/tests/route-calls';
import { ownSite, useSite } from '@cairn/tests/site';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeApi } from '../fixed-files/openapi';

const shared = useSite();
const { paths, components } = describeApi({ url: 'https://example.org', version: '1', cookieName: 'id' });
const operations = Object.values(paths).flatMap((methods) => Object.values(methods));
const numRuns = Number(process.env.FUZZ_RUNS ?? 10);

// prettier-ignore
const extreme = fc.constantFrom(
  null, true, [], {}, [null], 0, -1, 1.5, 2 ** 31, 2 ** 53, -(2 ** 53), 1e308, '0', '9999', '2147483648',
  '', ' ', '\0', '\ud800', '?', '%', '\\', "'; --", ':id', '$1', '__proto__', 'constructor', '../..', 'a\r\nb: c',
  '0000-01-01', '1900-01-01', '2999-12-31', '2999-12-31T23:59:59-23:59', '2028-03-12T02:30', '2027-02-30',
  'x'.repeat(255), '🌲'.repeat(255), 'x '.repeat(2500), '00000000-0000-0000-0000-000000000000',
);

/** Mostly of the right shape, so that the value gets past the first check and reaches the database. */
function valueFor(schema = {}) {
  const {
    $ref,
    anyOf = schema.oneOf,
    properties,
    items,
    minimum = -9,
    maximum = 1e6,
    maxLength = 40,
  } = schema;
  if ($ref) return valueFor(components.schemas[$ref.split('/').at(-1)]);
  if (anyOf) return fc.oneof(...anyOf.map(valueFor));
  const fields = Object.entries(properties ?? {}).map(([name, field]) => [name, valueFor(field)]);
  const fitting =
    (schema.enum && fc.constantFrom(...schema.enum)) ??
    (properties && fc.record(Object.fromEntries(fields))) ??
    (items && fc.array(valueFor(items), { maxLength: 3 })) ??
    { integer: fc.constantFrom(minimum, maximum), boolean: fc.boolean() }[schema.type] ??
    fc.string({ unit: 'binary', maxLength: Math.min(maxLength, 40) });
  return fc.oneof(fitting, extreme);
}

const asText = (value) => (typeof value === 'string' ? value : JSON.stringify(value)).toWellFormed();

/** Each place in a request that can be spoiled, and the ways to do it. */
function spoilersOf({ summary, parameters = [], requestBody }) {
  const body = requestBody?.content['application/json']?.schema;
  const segments = summary.split(' ')[1].split('/');
  const spoiler = (schema, spoil) => valueFor(schema).map((value) => (request) => spoil(request, value));
  return [
    spoiler({}, ({ query }, value) => query.append('unknown', asText(value))),
    ...Object.entries(body?.properties ?? {}).map(([name, schema]) =>
      spoiler(schema, ({ json }, value) => (json[name] = value)),
    ),
    ...parameters.map(({ name, schema, in: place }) =>
      spoiler(schema, ({ query, parts }, value) => {
        if (place === 'query') query.set(name, asText(value));
        else parts[segments.indexOf(`:${name}`)] = encodeURIComponent(asText(value));
      }),
    ),
    ...(requestBody && !body ? [fc.uint8Array().map((bytes) => (request) => (request.body = bytes))] : []),
  ];
}

test.each(operations)(
  '$summary answers wrong and extreme values with no fault of its own',
  async (operation) => {
    // These can sign the board member out, or name a server that a worker would then connect to.
    const namesServer = /^PUT .*(mail-settings|bounce-mailbox)$/.test(operation.summary);
    const site =
      namesServer || /logout|owner-\w+\/use|\/api\/user\//.test(operation.summary) ? await ownSite() : shared;
    if (namesServer) await site.stopWorkers();
    const [method, address, options] = await requestFor(site, operation.summary);
    const { pathname, search } = new URL(address, site.url);
    const spoilers = fc.array(fc.oneof(...spoilersOf(operation)), { minLength: 1, maxLength: 3 });

    for (const spoil of fc.sample(spoilers, { seed: 1905, numRuns })) {
      const json = options?.json && { ...options.json };
      const request = { parts: pathname.split('/'), query: new URLSearchParams(search), json };
      for (const each of spoil) each(request);
      const path = `${request.parts.join('/')}?${request.query}`;
      const { status } = await (await clientFor(site, operation.summary)).send(method, path, request);
      expect(status, `${path} ${JSON.stringify(json)}`).toBeLessThan(500);
    }
    // Otherwise every later route would pass by refusing.
    expect((await shared.board.get('/api/admin/users')).status).toBe(200);
  },
);
