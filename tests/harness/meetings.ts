import { created, realPdf, sendFile } from './factories';

export const addMeeting = ({ board }, fields = {}) =>
  created(
    board.post('/api/admin/meeting-notes', {
      title: 'March board meeting',
      meetingDate: '2021-03-09',
      summary: 'Dues stay as they are.',
      content: 'Carried 4 to 0.',
      ...fields,
    }),
  );

/** All three steps of an upload. `kind` is 'meeting-notes', 'announcements' or 'events'. */
export async function attach(site, kind, { id }, { fileName = 'agenda.pdf', bytes, ...fields } = {}) {
  const { objectPath } = await sendFile(site, `/api/admin/${kind}`, fileName, bytes ?? (await realPdf()));
  return created(site.board.post(`/api/admin/${kind}/${id}/documents`, { objectPath, ...fields }));
}

export const attachedTo = async (client, kind, { id }) =>
  (await client.get(`/api/${kind}/${id}/documents`)).body.map(({ originalName }) => originalName).sort();

export async function clearMeetings({ board }) {
  for (const { id } of (await board.get('/api/meeting-notes')).body)
    await board.delete(`/api/admin/meeting-notes/${id}`);
}

export const addMotion = ({ board }, { id }, fields = {}) =>
  created(
    board.post(`/api/admin/meeting-notes/${id}/motions`, {
      wording: 'To buy a grit box.',
      outcome: 'carried',
      ...fields,
    }),
  );

export async function approve({ board }, { id }, approvedOn = '2021-04-13') {
  const { status, body } = await board.put(`/api/admin/meeting-notes/${id}`, {
    state: 'approved',
    approvedOn,
  });
  if (status !== 200) throw new Error(body.message);
  return body;
}
