import { pipeline } from 'node:stream/promises';
import { constants, createGzip } from 'node:zlib';
import type { Page } from '@cairn/contracts';
import type { Request, Response } from 'express';

/** Carries a request's `unlessLong`. */
export const UNLESS_LONG_HEADER = 'x-cairn-unless-long';
/** The status of the refusal that `unlessLong` asks for. */
export const LIST_TOO_LONG = 413;

/** A list too long to hold in memory. It is read lazily, in non-empty batches. */
export interface LongList<Item = unknown> extends Page<Item> {
  batches: AsyncIterable<Item[]>;
}

export const isLongList = (answer: unknown): answer is LongList =>
  answer instanceof Object && 'batches' in answer;

async function* toJson(batches: LongList['batches']) {
  let separator = '';
  yield '[';
  for await (const batch of batches) {
    yield separator + JSON.stringify(batch).slice(1, -1);
    separator = ',';
  }
  yield ']';
}

export function sendLongList(
  request: Request,
  response: Response,
  { total, batches }: Partial<LongList> & Pick<LongList, 'batches'>,
) {
  response.type('json').set({
    'X-Total-Count': String(total),
    'Cache-Control': 'no-cache',
    Vary: 'Accept-Encoding',
  });
  if (request.method === 'HEAD') return void response.end();
  if (!request.acceptsEncodings('gzip')) return pipeline(toJson(batches), response);
  // Flush each batch, or the gateway would time out waiting.
  const gzip = createGzip({ flush: constants.Z_SYNC_FLUSH });
  return pipeline(toJson(batches), gzip, response.set('Content-Encoding', 'gzip'));
}
