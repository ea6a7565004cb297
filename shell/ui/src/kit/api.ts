import { ApiError, createApi, KEY_HEADER, REPLAY_HEADER, type Transport } from '@cairn/contracts';
import { toast } from './toasts';

const DEADLINE_MS = 30_000;
/** Long enough for the largest import on a weak signal. */
const FILE_DEADLINE_MS = 300_000;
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
  const path = `${signInPath(location.pathname + location.search)}&why=signed-out`;
  setTimeout(() => location.assign(path), SIGN_IN_DELAY_MS);
}

/** The shell listens, and cancels the event when it is loading the whole page in place of this read. */
const isLeftToShell = () => !dispatchEvent(new Event('cairn:outage', { cancelable: true }));

export const transport: Transport = async ({ method, url, body, idempotencyKey }) => {
  const isFile = body instanceof Blob;
  const controller = new AbortController();
  const deadline = setTimeout(() => controller.abort(), isFile ? FILE_DEADLINE_MS : DEADLINE_MS);
  try {
    const response = await fetch(url, {
      method,
      signal: controller.signal,
      body: isFile ? body : JSON.stringify(body),
      headers: {
        ...(body !== undefined && {
          'Content-Type': isFile ? 'application/octet-stream' : 'application/json',
        }),
        ...(idempotencyKey && { [KEY_HEADER]: idempotencyKey }),
      },
    });
    const { status, headers } = response;
    // An owner's page then offers the sign-in itself.
    if (status === 401 && /^\/api\/(my-lot|directory|votes)/.test(url)) location.reload();
    else if (status === 401 && !/^\/api\/(login|password-links)/.test(url)) signInAgain();
    const format = headers.get('Content-Type') === 'application/pdf' ? 'blob' : 'json';
    const answer = status === 204 ? undefined : ((await response[format]()) as unknown);
    const isOutage = method === 'GET' && (status === 503 || headers.has('X-Cairn-Stale'));
    if (isOutage && isLeftToShell()) return new Promise<never>(() => undefined);
    const total = headers.get('X-Total-Count');
    return {
      status,
      body: answer,
      total: total ? Number(total) : undefined,
      isReplay: headers.has(REPLAY_HEADER),
    };
  } catch {
    throw connectionLost();
  } finally {
    clearTimeout(deadline);
  }
};

/** The browser's client, for writes. Reads go through `apiQuery`, so that the server can run them too. */
export const api = createApi(transport);
