// Caches only the status page, and shows it when a page cannot be loaded. It also shows pushed alerts.
import type { PushPayload } from '@cairn/contracts';
import { openNotification, renewPush, showPush } from './push';
import { dropEarlierReleases, refreshStatus, savedStatus, saveStatus, STATUS } from './saved-status';

// TypeScript's types for workers cannot be loaded beside those for pages, so these are the few in use.
interface WorkerEvent {
  request: Request;
  data: { json(): PushPayload };
  notification: Notification;
  oldSubscription: PushSubscription | null;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
};

/** Files, the API and anything else that is not a navigation are left to the browser. */
const NOT_A_PAGE = /^\/(api|assets|documents|pictures)\/|\.\w+$/;

/** The site's own outage page links to the status page. A proxy's does not, and may be a 503 too. */
const isOwnOutagePage = ({ status, headers }: Response) =>
  [500, 503].includes(status) && headers.has('X-Request-Id');

/** On a weak signal, requests often hang. The installed site opens at the home page. */
const TIMEOUT_MS: Record<string, number> = { [STATUS]: 4000, '/': 8000 };
const USUAL_PATIENCE_MS = 15_000;
/** After 'Try again', so that a slow connection can still get through. */
const RETRY_TIMEOUT_MS = 60_000;

const ignore = () => undefined;

async function openPage(event: WorkerEvent, path: string) {
  const { request } = event;
  const loading = fetch(request);
  const isStatus = path === STATUS;
  // Saved even if it comes too late to be shown.
  if (isStatus) event.waitUntil(loading.then((response) => saveStatus(response.clone())).catch(ignore));

  const isRetry = request.referrer === request.url;
  const patience = isRetry ? RETRY_TIMEOUT_MS : (TIMEOUT_MS[path] ?? USUAL_PATIENCE_MS);
  const late = new Promise<undefined>((resolve) => setTimeout(() => resolve(undefined), patience));
  const response = await Promise.race([loading.catch(ignore), late]);
  const isUsable = response && (response.status < 500 || (!isStatus && isOwnOutagePage(response)));
  return isUsable ? response : ((await savedStatus()) ?? loading);
}

// A release that cannot fetch its status page is not installed, so the last one and its copy stay.
self.addEventListener('install', (event) => event.waitUntil(refreshStatus().then(() => self.skipWaiting())));

self.addEventListener('activate', (event) =>
  event.waitUntil(dropEarlierReleases().then(() => self.clients.claim())),
);

self.addEventListener('message', (event) => {
  event.waitUntil(refreshStatus().catch(ignore));
  event.waitUntil(renewPush().catch(ignore));
});

// The signal that brought the push may be gone by the time it is tapped.
self.addEventListener('push', (event) => {
  event.waitUntil(refreshStatus().catch(ignore));
  event.waitUntil(showPush(event.data.json()));
});

self.addEventListener('notificationclick', (event) => event.waitUntil(openNotification(event.notification)));

self.addEventListener('pushsubscriptionchange', (event) => event.waitUntil(renewPush(event.oldSubscription)));

self.addEventListener('fetch', (event) => {
  const { mode, method, url } = event.request;
  const { pathname } = new URL(url);
  if (mode !== 'navigate' || method !== 'GET' || NOT_A_PAGE.test(pathname)) return;
  event.respondWith(openPage(event, pathname));
});
