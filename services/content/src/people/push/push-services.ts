import { toUrl } from '@cairn/contracts';

/** Those of Chrome and its relatives, Safari, Firefox and Edge. */
const PUSH_HOSTS =
  /^(fcm\.googleapis\.com|jmt17\.google\.com|([\w-]+\.)+(push\.apple\.com|push\.services\.mozilla\.com|notify\.windows\.com))$/;

/** A visitor names the address that the site will post to, so it must be a push service's. `onlyUrl` replaces the list. */
export function isPushService(endpoint: string, onlyUrl?: string) {
  const url = toUrl(endpoint);
  if (!url || url.username || url.password) return false;
  return onlyUrl
    ? url.origin === new URL(onlyUrl).origin
    : url.protocol === 'https:' && PUSH_HOSTS.test(url.host);
}
