import http from 'node:http';
import https from 'node:https';
import { text } from 'node:stream/consumers';

const TIMEOUT_MS = 15_000;

/** With no `status` there was no answer, and the request cannot have arrived unless it `wasConnected`. */
type Posted = { status: number; body: string } | { status?: undefined; wasConnected: boolean };

/** Posts to a provider, and follows no redirect. `fetch` costs more a request, and does not say whether it connected. */
export function post(url: string, headers: Record<string, string>, body: Buffer | string) {
  const isSecure = new URL(url).protocol === 'https:';
  return new Promise<Posted>((resolve) => {
    let wasConnected = false;
    const request = (isSecure ? https : http).request(url, { method: 'POST', headers }, (response) => {
      const finish = (body: string) => resolve({ status: response.statusCode ?? 500, body });
      text(response).then(finish, () => finish(''));
    });
    const deadline = setTimeout(() => request.destroy(new Error('No answer')), TIMEOUT_MS);
    request
      .on('socket', (socket) => {
        if (request.reusedSocket) wasConnected = true;
        else socket.once(isSecure ? 'secureConnect' : 'connect', () => (wasConnected = true));
      })
      .on('error', () => resolve({ wasConnected }))
      .on('close', () => clearTimeout(deadline))
      .end(body);
  });
}
