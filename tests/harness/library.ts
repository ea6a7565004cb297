import { addDays, dayOf } from '@cairn/contracts';
import { created, realPdf } from './factories';

export const daysAgo = (days) => addDays(dayOf(Date.now()), -days);

export async function addToLibrary({ board }, { fileName = 'bylaws.pdf', bytes, ...fields } = {}) {
  const { uploadURL, objectPath } = (await board.post('/api/admin/library/upload-url', { fileName })).body;
  await board.send('PUT', uploadURL, { body: bytes ?? (await realPdf()) });
  const details = { title: 'Bylaws', kind: 'bylaws', effectiveOn: '2001-05-01', ...fields };
  return created(board.post('/api/admin/library', { objectPath, ...details }));
}

export async function clearLibrary({ board }) {
  for (const { id } of (await board.get('/api/admin/library')).body)
    await board.delete(`/api/admin/library/${id}`);
}

export const addPage = ({ board }, fields = {}) =>
  created(
    board.post('/api/admin/pages', { title: 'Dues', body: 'Pay by March.', isPublished: true, ...fields }),
  );
