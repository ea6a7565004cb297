import { badInput, mapPage, type meetingRoutes } from '@cairn/contracts';
import type { Caller, Handlers, Runtime } from '@cairn/runtime';
import { loadAttachments } from '../../core';
import { meetingDocuments } from './meetings.documents';
import { editMeeting } from './meetings.edits';
import { presentMeeting } from './meetings.presenter';
import { createMeetingStore, type MeetingRow } from './meetings.store';

export function meetingHandlers({ database }: Runtime): Handlers<keyof typeof meetingRoutes> {
  const meetings = createMeetingStore(database);

  const present = async (caller: Caller, row: MeetingRow) =>
    presentMeeting(row, (await loadAttachments(database, caller, meetingDocuments, [row]))(row));

  return {
    'GET /api/meeting-notes': async ({ caller, query }) => {
      if (query.startDate && query.endDate && query.endDate < query.startDate) {
        throw badInput({ endDate: 'endDate must not be before startDate' });
      }
      const page = await meetings.list(caller, query);
      const getDocuments = await loadAttachments(database, caller, meetingDocuments, page.items);
      return mapPage(page, (row) => presentMeeting(row, getDocuments(row)));
    },

    'GET /api/meeting-years': ({ caller }) => meetings.years(caller),

    'GET /api/meeting-notes/:id': async ({ caller, params }) =>
      present(caller, await meetings.get(caller, params.id)),

    'POST /api/admin/meeting-notes': async ({ caller, body }) =>
      presentMeeting(await meetings.create(caller, body), []),

    'PUT /api/admin/meeting-notes/:id': async ({ caller, params, body }) =>
      present(caller, await editMeeting(database, caller, params.id, body)),

    'DELETE /api/admin/meeting-notes/:id': ({ caller, params }) => meetings.remove(caller, params.id),
  };
}
