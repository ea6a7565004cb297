import { toUrl } from '../base/to-url';
import { withoutTracking } from '../base/tracking';

/** Stands in for the host of an address that has none. */
export const NO_HOST = 'site.invalid';
/** Keeps an address within what Postgres can index. */
export const MAX_OLD_ADDRESS_LENGTH = 800;

/** "example.org/rules" and "www.example.org" begin with a host, and "rules.html" does not. */
const BARE_HOST = /^(([\w-]+\.)+[a-z]+(:\d+)?\/|([\w-]+\.)+(com|org|net|us|gov|edu|info)([?#]|$))/i;
/** WordPress numbers posts, pages and attachments in one sequence, and opens any of them by `p`. */
const WORDPRESS_IDS = ['p', 'page_id', 'attachment_id'];

/** Reads an address as people paste it: whole, without its "https://", or only its path. */
export function parseAddress(typed: string) {
  const address = BARE_HOST.test(typed) ? `https://${typed}` : typed;
  const url = toUrl(address, `https://${NO_HOST}`);
  return url && /^https?:$/.test(url.protocol) ? url : undefined;
}

/** Unlike `decodeURIComponent`, this accepts a stray "%" and bytes that are not UTF-8. */
const decode = (path: string) =>
  new URLSearchParams(`path=${path.replace(/[+&]/g, encodeURIComponent)}`).get('path') ?? '';

/** Escapes only what would otherwise be read differently a second time. */
const fold = (text: string, reserved: RegExp) =>
  text.toLowerCase().normalize().replace(reserved, encodeURIComponent);

/**
 * The one form in which an old address is stored and looked up, whatever its host, capitals, trailing slash,
 * percent-encoding and tracking parameters. Undefined for the home page, and for what is no web address.
 */
export function normalizeOldAddress(address: string) {
  const url = parseAddress(withoutTracking(address.trim().replace(/#.*/s, '')));
  if (!url) return undefined;
  const segments = fold(decode(url.pathname), /[%?#\\\p{Cc}]/gu).split('/');
  const path = `/${segments
    .map((segment) => segment.trim())
    .filter((segment) => segment !== '' && segment !== 'index.php')
    .join('/')}`;

  const parameters = [...url.searchParams].map(([name, value]) =>
    [WORDPRESS_IDS.includes(name) ? 'p' : name, value]
      .map((part) => fold(part.trim(), /[%#&+=\p{Cc}]/gu))
      .join('='),
  );
  const post = path === '/' ? parameters.find((parameter) => /^p=\d+$/.test(parameter)) : undefined;
  const query = post ?? parameters.sort().join('&');
  const normalized = query ? `${path}?${query}` : path;
  return normalized === '/' ? undefined : normalized;
}
