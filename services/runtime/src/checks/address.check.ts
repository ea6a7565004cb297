import type { IncomingHttpHeaders } from 'node:http';
import type { Config } from '../base/config';
import { isSameSecret, sign } from '../http/signing';
import { check, type Conclusion, type Verdict } from './check';

const PROBE_HEADER = 'x-cairn-probe';
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;
const BROKEN_LINKS = 'Links in the site’s email may not work.';

const UNREACHABLE: Verdict = {
  state: 'failure',
  summary: `The site cannot reach its own address. ${BROKEN_LINKS}`,
  cure: 'Check PUBLIC_URL, its DNS record, the proxy and its certificate. Some routers do not let a machine reach its own public address, so try it from outside too.',
};
const ELSEWHERE: Verdict = {
  state: 'failure',
  summary: `The site’s address leads somewhere else. ${BROKEN_LINKS}`,
  cure: 'Set PUBLIC_URL to the address that people end up at, and have the proxy pass it to HOST and PORT.',
};
const LOCAL: Verdict = {
  state: 'warning',
  summary: 'The site has no public address yet, so links in its email work only on its own computer.',
  cure: 'Before going live, set PUBLIC_URL to the https address that people will use.',
};
const INSECURE: Verdict = {
  state: 'warning',
  summary: 'The site’s address is not a secure one, so passwords could be read on their way to it.',
  cure: 'Put a proxy with a certificate in front, such as Caddy, and set PUBLIC_URL to its https address.',
};
const MISCOUNTED =
  'The site cannot tell visitors apart properly, which weakens its limits on guessing and spam.';
const OK: Verdict = { state: 'ok', summary: 'The site’s address is secure, and leads to this site.' };

interface Probe {
  proxies: number;
  trusted: number;
}

/** Extra `/healthz` data, only for a caller who holds this site's secret. */
export function answerProbe(
  headers: IncomingHttpHeaders,
  secret: string,
  trusted: number,
): Probe | undefined {
  if (!isSameSecret(String(headers[PROBE_HEADER]), sign(secret, 'probe'))) return undefined;
  return { proxies: headers['x-forwarded-for']?.toString().split(',').length ?? 0, trusted };
}

export function checkAddressFormat(publicUrl: string): Verdict {
  const { hostname, protocol } = new URL(publicUrl);
  if (LOOPBACK.test(hostname)) return LOCAL;
  return protocol === 'https:' ? OK : INSECURE;
}

function evaluateProbe(publicUrl: string, { proxies, trusted }: Probe): Conclusion {
  const detail = `${publicUrl} reaches this site. Proxies on the way: ${proxies}. TRUST_PROXY: ${trusted}.`;
  // Cairn has no TLS of its own, so https always means a proxy.
  if (proxies === 0 && publicUrl.startsWith('https:')) {
    const cure = 'Have the proxy send X-Forwarded-For, and set TRUST_PROXY=1.';
    return { state: 'warning', summary: MISCOUNTED, cure, detail };
  }
  if (proxies === trusted) return { ...checkAddressFormat(publicUrl), detail };
  return { state: 'warning', summary: MISCOUNTED, cure: `Set TRUST_PROXY=${proxies}.`, detail };
}

export const checkAddress = ({ publicUrl }: Config, secret: string) =>
  check('address', UNREACHABLE, async () => {
    // Inside a container, localhost is not the proxy, and its certificate is not trusted.
    if (publicUrl.startsWith('https:') && checkAddressFormat(publicUrl) === LOCAL)
      return { ...LOCAL, detail: `${publicUrl} was not tried.` };
    const response = await fetch(`${publicUrl}/healthz`, {
      headers: { [PROBE_HEADER]: sign(secret, 'probe'), 'Cache-Control': 'no-cache' },
      redirect: 'manual',
      signal: AbortSignal.timeout(7000),
    });
    const answer = (await response.json().catch(() => null)) as { probe?: Probe } | null;
    if (answer?.probe) return evaluateProbe(publicUrl, answer.probe);
    const location = response.headers.get('Location');
    const what = location ? `redirects to ${location}` : `answers ${response.status}, but not as this site`;
    return { ...ELSEWHERE, detail: `${publicUrl} ${what}.` };
  });
