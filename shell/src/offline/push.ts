import type { PushPayload } from '@cairn/contracts';
import { STATUS } from './saved-status';

declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { openWindow(url: string): Promise<unknown> };
};

/** Browsers end a subscription whose pushes show nothing, so even one that came out of order shows the newest. */
export async function showPush(pushed: PushPayload) {
  const shown = await self.registration.getNotifications({ tag: pushed.tag }).catch(() => []);
  const newer = shown
    .map(({ data }) => data as PushPayload)
    .find(({ timestamp }) => timestamp > pushed.timestamp);
  const data = newer ? { ...newer, silent: true } : pushed;
  const { title, body, tag, timestamp, silent } = data;
  const icon = '/assets/shell/icon-192.png';
  const options = {
    body,
    tag,
    timestamp,
    silent,
    data,
    icon,
    renotify: !silent,
    requireInteraction: !silent,
  };
  // Safari does not replace by tag.
  for (const notification of shown) notification.close();
  await self.registration.showNotification(title, options);
}

export function openNotification(notification: Notification) {
  notification.close();
  return self.clients.openWindow((notification.data as PushPayload | null)?.path ?? STATUS);
}

const toBytes = (base64url: string) =>
  Uint8Array.from(atob(base64url.replace(/-/g, '+').replace(/_/g, '/')), (mark) => mark.charCodeAt(0));

/** Subscribes again when the browser has ended a subscription, or the site has a new key, as on a new server. */
export async function renewPush(ended?: PushSubscription | null) {
  const { pushManager } = self.registration;
  const old = ended ?? (await pushManager.getSubscription());
  if (!old) return;
  const { pushKey } = (await (await fetch('/api/phone-alerts')).json()) as { pushKey: string };
  const applicationServerKey = toBytes(pushKey);
  const oldKey = old.options.applicationServerKey;
  if (!ended && (!oldKey || new Uint8Array(oldKey).join() === applicationServerKey.join())) return;

  if (!ended) await old.unsubscribe();
  const renewed = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  await fetch('/api/push-subscriptions', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ ...renewed.toJSON(), replaces: old.endpoint }),
  });
}
