import { writePdf } from '@cairn/infra/demo/pdf';
import { expect, onTestFinished, vi } from 'vitest';
import { fixtures } from './fixtures';

export async function created(request) {
  const { status, body } = await request;
  expect({ status, problem: body.message }).toEqual({ status: 201 });
  return body;
}

export const hoursFromNow = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString();

export const realPdf = (title = 'Trail map') => writePdf(title, ['Follow the cairns.']);

export const addRecord = ({ board }, fixture, fields) =>
  created(board.post(fixture.path, { ...fixture.fields, ...fields }));

export const addAnnouncement = (site, fields) => addRecord(site, fixtures.announcement, fields);

export const addProject = (site, fields) => addRecord(site, fixtures.project, fields);

export const addUpdate = ({ board }, project, fields = {}) =>
  created(
    board.post(`/api/projects/${project.id}/updates`, {
      title: 'Footings poured',
      content: 'Both banks are done.',
      ...fields,
    }),
  );

export const addEvent = ({ board }, fields = {}) =>
  created(
    board.post('/api/admin/events', {
      title: 'Trail day',
      description: 'Bring gloves.',
      eventDate: hoursFromNow(72),
      ...fields,
    }),
  );

/** The first two steps of an upload. `sent` is the answer to the PUT. */
export async function sendFile({ board }, under, fileName, bytes, fields = {}) {
  const { body } = await board.post(`${under}/upload-url`, { fileName, ...fields });
  return { ...body, sent: await board.send('PUT', body.uploadURL, { body: bytes }) };
}

export const upload = (site, project, fileName, bytes) =>
  sendFile(site, `/api/projects/${project.id}/documents`, fileName, bytes);

export async function addDocument(site, project, { fileName = 'map.pdf', bytes, ...fields } = {}) {
  const { objectPath } = await upload(site, project, fileName, bytes ?? (await realPdf()));
  return created(site.board.post(`/api/projects/${project.id}/documents`, { objectPath, ...fields }));
}

/** Deletes every announcement, project and event, as a board member would. */
export async function clearContent({ board }) {
  for (const { id } of (await board.get('/api/admin/announcements')).body)
    await board.delete(`/api/admin/announcements/${id}`);
  for (const { id } of (await board.get('/api/projects')).body)
    await board.delete(`/api/admin/projects/${id}`);
  for (const { id } of (await board.get('/api/admin/events')).body)
    await board.delete(`/api/admin/events/${id}?scope=all`);
}

export const titlesAt = async (client, path) => (await client.get(path)).body.map(({ title }) => title);

/** Stops the site's clock at this time until the test ends. Timers, Postgres and Redis keep real time. */
export function setClock(time) {
  vi.setSystemTime(time);
  onTestFinished(() => void vi.useRealTimers());
}
