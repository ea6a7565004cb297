import { administrator, type Actor, type DocumentDetails, type DocumentParent } from '@cairn/contracts';
import type { Runtime } from '@cairn/runtime';
import { writePdf } from './pdf';
import { sendTo } from './steps';

export type DemoDocument = DocumentDetails & { fileName: string; paragraphs: string[] };

export async function addDocument(
  runtime: Runtime,
  actor: Actor,
  { kind, id }: DocumentParent,
  { fileName, paragraphs, ...details }: DemoDocument,
) {
  const api = runtime.services.as({ ...administrator, actor });
  const { uploadURL, objectPath } = await api('POST /internal/uploads', { body: { fileName } });
  const bytes = fileName.endsWith('.pdf')
    ? await writePdf(fileName.slice(0, -4), paragraphs)
    : paragraphs.join('\r\n');
  await sendTo(runtime, uploadURL, bytes);
  const route =
    kind === 'projects'
      ? 'POST /api/projects/:id/documents'
      : (`POST /api/admin/${kind}/:id/documents` as const);
  return api(route, { params: { id }, body: { ...details, objectPath } });
}
