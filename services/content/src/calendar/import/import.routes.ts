import { CALENDAR_TOO_LARGE, MAX_CALENDAR_BYTES } from '@cairn/contracts';
import type { Handlers, Runtime } from '@cairn/runtime';
import { readFileBody } from '../../core';
import type { CalendarHooks } from '../events/hooks';
import { createCalendarImport } from './import';

const CALENDAR = { mediaType: 'text/calendar', maxBytes: MAX_CALENDAR_BYTES, tooLarge: CALENDAR_TOO_LARGE };

export function calendarImportHandlers(
  { database }: Runtime,
  hooks: CalendarHooks,
): Handlers<'POST /api/admin/events/import'> {
  const importCalendar = createCalendarImport(hooks);

  return {
    'POST /api/admin/events/import': async ({ caller, query, request }) =>
      importCalendar(database, caller, await readFileBody(request, CALENDAR), query),
  };
}
