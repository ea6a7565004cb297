import type { IncomingHttpHeaders } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { toApiError, KEY_HEADER, REPLAY_HEADER, unavailable } from '@cairn/contracts';
import { noSuchRoute, readJsonBody, type ServiceClient } from '@cairn/runtime';
import type { TakeTurn } from '../guards/fair-queue';
import { findNetwork } from '../guards/networks';
import type { Visit } from '../guards/visit';
import { streamWithResume } from './resume-stream';

const DOWNLOAD_DEADLINE_MS = 7500;

// Allowlists, so that a client cannot forge the gateway's own headers.
const UPLOAD_HEADERS = ['content-length', 'content-type', 'x-twilio-signature', KEY_HEADER];
const DOWNLOAD_HEADERS = ['accept-encoding', 'range', 'if-range', 'if-none-match'];
// prettier-ignore
const RESPONSE_HEADERS = [
  'accept-ranges', 'cache-control', 'content-disposition', 'content-encoding', 'content-length',
  'content-range', 'content-security-policy', 'content-type', 'etag', 'vary', 'x-total-count', REPLAY_HEADER,
];

function pick(headers: IncomingHttpHeaders, names: string[]) {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => names.includes(name)));
}

/** Streams an upload or a download between the browser and a service, without buffering. */
export async function pipeThrough(
  services: ServiceClient,
  { request, response, caller, isUnchecked }: Visit,
  afterWrite: () => Promise<void>,
  enqueue: TakeTurn,
  deadlineMs = DOWNLOAD_DEADLINE_MS,
) {
  const { method, url } = request;
  const isUpload = method === 'PUT' || method === 'POST';
  const headers = pick(request.headers, isUpload ? UPLOAD_HEADERS : DOWNLOAD_HEADERS);
  const disconnect = new AbortController();
  response.on('close', () => disconnect.abort());
  const call = { method, url, headers, signal: disconnect.signal };

  try {
    const answer = await (isUpload
      ? services.open({ ...call, body: request }, { ...caller, network: findNetwork(request) })
      : enqueue(() => services.open(call, caller, deadlineMs)));
    const status = answer.statusCode ?? 503;
    // The file may be board-only, and an outage kept the session from being checked.
    if (status === 404 && isUnchecked) {
      answer.resume();
      throw unavailable();
    }
    // A HEAD response has no message to pass on, only a status.
    if (status === 404 && method === 'HEAD') {
      answer.resume();
      throw noSuchRoute();
    }
    if (status >= 400 && method !== 'HEAD') throw toApiError({ status, body: await readJsonBody(answer) });
    // A PUT only stores bytes, which no page shows until they are recorded.
    if (method === 'POST') await afterWrite();
    const bytes = streamWithResume(answer, (rest, resumeWithinMs) =>
      services.open({ ...call, headers: rest }, caller, resumeWithinMs),
    );
    await pipeline(bytes, response.writeHead(status, pick(answer.headers, RESPONSE_HEADERS)));
  } finally {
    // A client that is refused mid-upload gets the error only if the rest of its body is read.
    request.unpipe().resume();
  }
}
