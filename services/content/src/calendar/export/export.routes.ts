import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { formatDisposition, type Handlers, type Runtime } from '@cairn/runtime';
import { createEventStore } from '../events/events.store';
import { writeCalendarFile } from './calendar-file';
import { createFeeds } from './feeds';

const headersFor = (name: string) => ({
  'Content-Type': 'text/calendar; charset=utf-8',
  'Content-Disposition': formatDisposition('attachment', `${name}.ics`),
  'Cache-Control': 'no-cache',
});

export function calendarExportHandlers(
  runtime: Runtime,
): Handlers<'GET /api/events/export/:id' | 'GET /calendar.ics'> {
  const feeds = createFeeds(runtime);

  return {
    'GET /api/events/export/:id': async ({ caller, params, response }) => {
      const event = await createEventStore(runtime.database, caller).get(params.id);
      response
        .set({ ...headersFor(event.title), 'Cache-Control': 'private, no-cache' })
        .send(await writeCalendarFile([event], runtime.config.publicUrl));
    },

    'GET /calendar.ics': async ({ query, request, response }) => {
      const feed = await feeds.getVersion(query.type);
      response.set({ ETag: `W/"${feed.stamp}"`, Vary: 'Accept-Encoding' });
      if (request.fresh) return void response.status(304).end();

      const file = await feeds.getFile(feed);
      response.set(headersFor(feed.name));
      if (request.acceptsEncodings('gzip')) response.set('Content-Encoding', 'gzip').send(file);
      else await pipeline([file], createGunzip(), response);
    },
  };
}
