import { createService, withTimeZone, type Runtime } from '@cairn/runtime';
import { calendarDomain, createCalendarImport } from './calendar';
import { coreDomain, readTimeZone } from './core';
import { hooks, kinds } from './domains';
import { governanceDomain } from './governance';
import { peopleDomain } from './people';
import { publishingDomain } from './publishing';
import { createBatchSaver, findPlaces, recordDomain } from './record';
import { viewHandlers } from './views';

export { readTimeZone };
export { issueOwnerCodes } from './people';
export { minutesImport } from './record';
export { contentSchema } from './schema';

export const importCalendar = createCalendarImport(hooks);
export const wordpressImport = { findPlaces, saveBatch: createBatchSaver(hooks) };

export function createContentService(runtime: Runtime) {
  // Each is spread by name, so that the compiler can insist on a handler for every route.
  const createHandlers = <Handlers>(domain: {
    handlers: (...given: [Runtime, typeof hooks, typeof kinds]) => Handlers;
  }) => domain.handlers(runtime, hooks, kinds);
  const service = createService('content', runtime, {
    ...createHandlers(coreDomain),
    ...createHandlers(peopleDomain),
    ...createHandlers(publishingDomain),
    ...createHandlers(calendarDomain),
    ...createHandlers(recordDomain),
    ...createHandlers(governanceDomain),
    ...viewHandlers(runtime, kinds),
  });

  async function answer(request: Parameters<typeof service.answer>[0]) {
    const timeZone = request.caller.timeZone ?? (await readTimeZone(runtime.database));
    return withTimeZone(timeZone, () => service.answer(request));
  }
  return { ...service, answer };
}
