import { formatElapsed, markStatusPage } from '@cairn/contracts';

/** The gateway writes this ahead of the service worker's code. */
declare const CAIRN_VERSION: string;

export const STATUS = '/status';
const STORE = `status-${CAIRN_VERSION}`;
const TRUE_AT = 'X-True-At';
const CLOCK_OFFSET = 'X-Clock-Offset';
const POLICY = 'Content-Security-Policy';

/** Replaces the saved /status response. Its age is measured by this device's clock alone. */
export async function saveStatus(response: Response) {
  if (!response.ok) throw new Error(`The status page answered ${response.status}`);
  const headers = {
    'Content-Type': 'text/html; charset=utf-8',
    [POLICY]: response.headers.get(POLICY) ?? '',
    [TRUE_AT]: String(Date.now() - Number(response.headers.get('Age')) * 1000),
    // Alerts expire by the site's clock. A phone whose clock is ahead must not hide an active one.
    [CLOCK_OFFSET]: String(Date.parse(response.headers.get('Date') ?? '') - Date.now() || 0),
  };
  const copy = new Response(await response.text(), { headers });
  await (await caches.open(STORE)).put(STATUS, copy);
}

export const refreshStatus = async () =>
  saveStatus(await fetch(STATUS, { cache: 'no-store', credentials: 'omit' }));

/** The saved page, marked with its age. Its link retries the URL that was requested. */
export async function savedStatus() {
  const saved = await caches.match(STATUS, { cacheName: STORE }).catch(() => undefined);
  if (!saved) return undefined;
  const age = formatElapsed(Date.now() - Number(saved.headers.get(TRUE_AT)));
  const notice = `The site cannot be reached. This is a saved copy from ${age} ago. <a href="">Try again</a>`;
  const now = Date.now() + Number(saved.headers.get(CLOCK_OFFSET));
  return new Response(markStatusPage(await saved.text(), notice, now), { headers: saved.headers });
}

export async function dropEarlierReleases() {
  const names = await caches.keys();
  await Promise.all(names.filter((name) => name !== STORE).map((name) => caches.delete(name)));
}
