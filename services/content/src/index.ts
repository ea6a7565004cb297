import { createService, type Runtime } from '@cairn/runtime';
import { calendarDomain, createCalendarImport } from './calendar';
import { coreDomain } from './core';
import { hooks, kinds } from './domains';
import { governanceDomain } from './governance';
import { peopleDomain } from './people';
import { publishingDomain } from './publishing';
import { recordDomain } from './record';
import { viewHandlers } from './views';

export { minutesImport } from './record';
export { contentSchema } from './schema';

export const importCalendar = createCalendarImport(hooks);

export function createContentService(runtime: Runtime) {
  const undoers = { ...peopleDomain.undoers(), ...calendarDomain.undoers(hooks), ...recordDomain.undoers() };
  return createService('content', runtime, {
    ...coreDomain.handlers(runtime, hooks),
    ...peopleDomain.handlers(runtime),
    ...publishingDomain.handlers(runtime),
    ...calendarDomain.handlers(runtime, hooks),
    ...recordDomain.handlers(runtime, hooks, kinds),
    ...governanceDomain.handlers(runtime),
    ...viewHandlers(runtime, kinds, undoers),
  });
}
