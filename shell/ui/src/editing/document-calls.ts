import type { DocumentDetails, DocumentParent } from '@cairn/contracts';
import { api } from '@cairn/ui';

/** A project's documents are managed on its public page, and have no `admin` in their addresses. */
export const getDocumentsRoute = ({ kind }: DocumentParent) =>
  kind === 'projects' ? '/api/projects/:id/documents' : (`/api/admin/${kind}/:id/documents` as const);

export function askAddress({ kind, id }: DocumentParent, { name: fileName, size: fileSize }: File) {
  const body = { fileName, fileSize };
  return kind === 'projects'
    ? api('POST /api/projects/:id/documents/upload-url', { params: { id }, body })
    : api(`POST /api/admin/${kind}/upload-url`, { body });
}

export const recordDocument = (parent: DocumentParent, objectPath: string, details: DocumentDetails) =>
  api(`POST ${getDocumentsRoute(parent)}`, {
    params: { id: parent.id },
    body: { ...details, objectPath, isPublic: false },
  });
