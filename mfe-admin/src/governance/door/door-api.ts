import { createApi } from '@cairn/contracts';
import { connectionLost, signInPath } from '@cairn/ui';

const DEADLINE_MS = 20_000;

/** Not the shared client, which answers an outage by loading the whole page. The door must stay open through one. */
export const doorApi = createApi(async ({ method, url, body }) => {
  const controller = new AbortController();
  const deadline = setTimeout(() => controller.abort(), DEADLINE_MS);
  try {
    const response = await fetch(url, {
      method,
      signal: controller.signal,
      ...(body !== undefined && {
        body: JSON.stringify(body),
        headers: { 'Content-Type': 'application/json' },
      }),
    });
    const { status, headers } = response;
    // A hall's Wi-Fi may answer with a page of its own, which is no JSON and so acknowledges nothing.
    const answer = (await response.json()) as unknown;
    if (status === 401) location.assign(`${signInPath(location.pathname + location.search)}&why=signed-out`);
    const total = headers.get('X-Total-Count');
    return { status, body: answer, total: total ? Number(total) : undefined };
  } catch {
    throw connectionLost();
  } finally {
    clearTimeout(deadline);
  }
});

export const openDoorsQuery = {
  queryKey: ['admin', 'doors'],
  queryFn: async () => (await doorApi('GET /api/admin/doors')).items,
};
