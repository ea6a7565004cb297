import type { IncomingHttpHeaders } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { toApiError, KEY_HEADER, REPLAY_HEADER, unavailable } from '@cairn/contracts';
import { readJsonBody, type ServiceClient } from '@cairn/runtime';
import type { TakeTurn } from '../guards/fair-queue';
import type { Visit } from '../guards/visit';
import { streamWithResume } from './resuming';

const DOWNLOAD_DEADLINE_MS = 7500;

// Only what is named passes, so no outside header can speak for the gateway.
const UPLOADING = ['content-length', 'content-type', KEY_HEADER];
const DOWNLOADING = ['accept-encoding', 'range', 'if-range', 'if-none-match'];
// prettier-ignore
const OUTWARD = [
  'accept-ranges', 'cache-control', 'content-disposition', 'content-encoding', 'content-length',
  'content-range', 'content-security-policy', 'content-type', 'etag', 'vary', 'x-total-count', REPLAY_HEADER,
];

function pick(headers: IncomingHttpHeaders, names: string[]) {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => names.includes(name)));
}

/** Streams an upload or a download between the browser and a service, holding none of it. */
export async function pipeThrough(
  services: ServiceClient,
  { request, response, caller, isUnchecked }: Visit,
  afterWrite: () => Promise<void>,
  takeTurn: TakeTurn,
) {
  const { method, url } = request;
  const isUpload = method === 'PUT' || method === 'POST';
  const headers = pick(request.headers, isUpload ? UPLOADING : DOWNLOADING);
  const hangUp = new AbortController();
  response.on('close', () => hangUp.abort());
  const call = { method, url, headers, signal: hangUp.signal };

  try {
    const answer = await (isUpload
      ? services.open({ ...call, body: request }, caller)
      : takeTurn(() => services.open(call, caller, DOWNLOAD_DEADLINE_MS)));
    const status = answer.statusCode ?? 503;
    // The file may be one that only the board sees, and an outage hid who is asking.
    if (status === 404 && isUnchecked) {
      answer.resume();
      throw unavailable();
    }
    // The answer to a HEAD has no message to pass on, only its status.
    if (status >= 400 && method !== 'HEAD') throw toApiError({ status, body: await readJsonBody(answer) });
    // A PUT only stores bytes, which no page shows until they are recorded.
    if (method === 'POST') await afterWrite();
    const bytes = streamWithResume(answer, (rest, deadlineMs) =>
      services.open({ ...call, headers: rest }, caller, deadlineMs),
    );
    await pipeline(bytes, response.writeHead(status, pick(answer.headers, OUTWARD)));
  } finally {
    // A sender that is refused halfway only hears why if the rest is read.
    request.unpipe().resume();
  }
}
