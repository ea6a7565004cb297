import { ApiError, createApi, type Transport } from '@cairn/contracts';
import { toast } from './toasts';

const DEADLINE_MS = 30_000;
const SIGN_IN_DELAY_MS = 500;

export const connectionLost = () =>
  new ApiError(503, 'The site could not be reached. Check your connection and try again.');

export const signInPath = (next: string) => `/login?next=${encodeURIComponent(next)}`;

function signInAgain() {
  toast({
    title: 'Unauthorized',
    description: 'You are logged out. Logging in again...',
    variant: 'destructive',
  });
  setTimeout(() => location.assign(signInPath(location.pathname + location.search)), SIGN_IN_DELAY_MS);
}

const transport: Transport = async ({ method, url, body }) => {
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
    if (status === 401 && url !== '/api/login') signInAgain();
    const total = headers.get('X-Total-Count');
    return {
      status,
      body: status === 204 ? undefined : ((await response.json()) as unknown),
      total: total ? Number(total) : undefined,
    };
  } catch {
    throw connectionLost();
  } finally {
    clearTimeout(deadline);
  }
};

/** The browser's client, for writes. Reads go through `apiQuery`, so that the server can run them too. */
export const api = createApi(transport);
