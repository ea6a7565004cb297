import { QueryClient, QueryClientProvider, useQuery } from '@tanstack/react-query';
import { createElement } from 'react';
import { expect, test } from 'vitest';
import { renderWithData } from './render-with-data';

function render(Page) {
  const client = new QueryClient();
  return renderWithData(createElement(QueryClientProvider, { client }, createElement(Page)), client);
}

test('a disabled read is neither fetched nor sent, until another read enables it', async () => {
  const rendered = await render(function Page() {
    const first = useQuery({ queryKey: ['first'], queryFn: () => 'one' });
    useQuery({ queryKey: ['never'], queryFn: () => 'unwanted', enabled: false });
    return useQuery({ queryKey: ['second'], queryFn: () => 'two', enabled: first.isSuccess }).data;
  });

  expect(rendered.body).toBe('two');
  expect(rendered.queries.map(([[name]]) => name)).toEqual(['first', 'second']);
});

test('a key that changes on every render is named, not chased for ever', async () => {
  const rendering = render(function Page() {
    return useQuery({ queryKey: ['restless', crypto.randomUUID()], queryFn: () => 'data' }).data;
  });

  await expect(rendering).rejects.toThrow('["restless",');
});
