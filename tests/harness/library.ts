import { addDays, toLocalDate } from '@cairn/contracts';
import { addRecord, created, realPdf, sendFile } from './factories';
import { fixtures } from './fixtures';

export const daysAgo = (days) => addDays(toLocalDate(Date.now()), -days);

export async function addToLibrary(site, { fileName = 'bylaws.pdf', bytes, ...fields } = {}) {
  const { objectPath } = await sendFile(site, '/api/admin/library', fileName, bytes ?? (await realPdf()));
  const details = { title: 'Bylaws', kind: 'bylaws', effectiveOn: '2001-05-01', versionOf: null, ...fields };
  return created(site.board.post('/api/admin/library', { objectPath, ...details }));
}

export async function clearLibrary({ board }) {
  for (const { id } of (await board.get('/api/admin/library')).body)
    await board.delete(`/api/admin/library/${id}`);
}

export const addPage = (site, fields) => addRecord(site, fixtures.page, fields);
