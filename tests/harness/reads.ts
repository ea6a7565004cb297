import { routes, splitRouteKey } from '@cairn/contracts';
import { expect } from 'vitest';
import { PUBLIC_PATHS } from './page-routes';

const PAGES = [
  ...PUBLIC_PATHS,
  '/status',
  '/meeting-notes?dialog=view&id=:id',
  '/board?dialog=contact&id=:id',
];

/** Every read that the contracts list, and every page, with every id there is. */
export function addressesFor(records, more) {
  const reads = Object.entries(routes)
    .filter(([key, { access }]) => key.startsWith('GET') && access !== 'internal')
    .map(([key]) => splitRouteKey(key).path);
  return [...reads, ...PAGES, ...more].flatMap((path) => {
    if (!path.includes(':')) return path;
    const isForFiles = /:key|:docId/.test(path);
    return records
      .filter(({ objectPath }) => Boolean(objectPath) === isForFiles)
      .map(({ id, objectPath, slug = id }) =>
        path.replace(':key', objectPath).replace(':slug', slug).replace(/:\w+/, id),
      );
  });
}

export async function readAll(client, addresses) {
  const answers = [];
  const refused = new Set();
  for (const address of addresses) {
    // A route that refuses the viewer does so before it looks at an id.
    const route = address.replace(/[\da-f]{8}-[\da-f-]{27}/, ':id');
    if (refused.has(route)) continue;
    const { status, headers, text } = await client.get(address);
    if (status === 401 || status === 403) refused.add(route);
    expect([address, status < 500]).toEqual([address, true]);
    // A page that is not found repeats the address that was asked for.
    const asked = status === 404 ? address.split('/').at(-1) : '';
    answers.push({ address, status, whole: (JSON.stringify([...headers]) + text).replaceAll(asked, '') });
  }
  return answers;
}
