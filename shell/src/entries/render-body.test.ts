import { apiQuery, useApiQuery } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { createStaticHandler } from 'react-router-dom';
import { expect, test } from 'vitest';
import { createPageReader } from './page-reader';
import { renderBody } from './render-body';

const trailQuery = (id) => apiQuery(['trails', id], async () => `Trail ${id}`);

/** Renders a page whose loader reads trail 1. */
async function render(Component) {
  const { read, loaded } = createPageReader(null, []);
  await read(trailQuery(1));
  const { query, dataRoutes: routes } = createStaticHandler([{ path: '/', Component }]);
  return renderBody({ routes, context: await query(new Request('http://site/')), loaded }).body;
}

test('a page is rendered once, from what its loader read', async () => {
  const shown = [];
  await render(function Page() {
    shown.push(useApiQuery(trailQuery(1)).data);
  });

  expect(shown).toEqual(['Trail 1']);
});

test('a page that shows something its loader did not read fails, and names the read', async () => {
  const rendering = render(function Page() {
    return useApiQuery(trailQuery(2)).data ?? 'Loading';
  });

  await expect(rendering).rejects.toThrow('The page shows ["trails",2], which its loader did not read');
});

test('so does a page that goes around its loader with useQuery', async () => {
  const rendering = render(function Page() {
    return useQuery(trailQuery(1)).data ?? 'Loading';
  });

  await expect(rendering).rejects.toThrow('The page reads ["trails",1] with useQuery');
});
