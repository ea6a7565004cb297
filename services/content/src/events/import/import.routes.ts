import { ApiError, CALENDAR_TOO_LARGE, MAX_CALENDAR_BYTES } from '@cairn/contracts';
import type { Handlers, Runtime } from '@cairn/runtime';
import type { Request } from 'express';
import { importCalendar } from './import';

async function bytesOf(request: Request) {
  const tooLarge = () => new ApiError(413, CALENDAR_TOO_LARGE);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    // Browsers label an .ics file in many ways, so only the two that cannot be one are refused.
    if (request.is(['json', 'multipart'])) {
      throw new ApiError(415, 'The request body must be the file itself, with Content-Type: text/calendar');
    }
    if (Number(request.get('Content-Length')) > MAX_CALENDAR_BYTES) throw tooLarge();
    // The request must outlive a refusal, or there would be no socket left to answer on.
    for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      if ((size += chunk.length) > MAX_CALENDAR_BYTES) throw tooLarge();
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } finally {
    request.resume();
  }
}

export function importHandlers({ database }: Runtime): Handlers<'POST /api/admin/events/import'> {
  return {
    'POST /api/admin/events/import': async ({ caller, query, request }) =>
      importCalendar(database, caller, await bytesOf(request), query.dryRun),
  };
}
