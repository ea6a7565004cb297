import { api } from '@cairn/ui';

export type PushState =
  { is: 'unsupported' | 'needs-home-screen' | 'blocked' } | { is: 'on' | 'off'; neighbourhoods: string[] };

// An iPad says that it is a Mac.
const isIphone = () => /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
const isInstalled = () => matchMedia('(display-mode: standalone)').matches;

const findSubscription = async () =>
  (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();

/** It is on only if the site knows of it too, which a restored site may not. */
export async function readPushState(): Promise<PushState> {
  if (!('serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window))
    return { is: isIphone() && !isInstalled() ? 'needs-home-screen' : 'unsupported' };
  if (Notification.permission === 'denied') return { is: 'blocked' };
  const subscription = await findSubscription();
  if (!subscription) return { is: 'off', neighbourhoods: [] };
  const body = { endpoint: subscription.endpoint };
  const { isOn, neighbourhoods } = await api('POST /api/push-subscriptions/check', { body });
  return { is: isOn ? 'on' : 'off', neighbourhoods };
}

/** Call it straight from the tap: Safari asks for permission only then. */
export async function turnPushOn(pushKey: string, neighbourhoods: string[]): Promise<PushState> {
  const permission = await Notification.requestPermission();
  if (permission === 'denied') return { is: 'blocked' };
  if (permission !== 'granted')
    throw new Error('Press the button again, and choose Allow when the phone asks.');
  await navigator.serviceWorker.register('/service-worker.js');
  const { pushManager } = await navigator.serviceWorker.ready;
  const subscription = await pushManager
    .subscribe({ userVisibleOnly: true, applicationServerKey: pushKey })
    .catch(() =>
      Promise.reject(new Error('This browser could not sign up. Check your signal, or try another browser.')),
    );
  const { endpoint, keys } = subscription.toJSON() as {
    endpoint: string;
    keys: Record<'p256dh' | 'auth', string>;
  };
  await api('POST /api/push-subscriptions', { body: { endpoint, keys, neighbourhoods } });
  return { is: 'on', neighbourhoods };
}

export async function turnPushOff(): Promise<PushState> {
  const subscription = await findSubscription();
  if (subscription)
    await api('POST /api/push-subscriptions/remove', { body: { endpoint: subscription.endpoint } });
  await subscription?.unsubscribe();
  return { is: 'off', neighbourhoods: [] };
}
