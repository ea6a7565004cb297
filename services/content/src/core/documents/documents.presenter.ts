import type { AttachedDocument, Viewer } from '@cairn/contracts';
import { describeSearchProblem } from './document-texts';
import type { DocumentRow } from './documents.table';

export function presentDocument(row: DocumentRow, { audience }: Viewer): AttachedDocument {
  return {
    id: row.id,
    projectId: row.projectId,
    meetingNoteId: row.meetingNoteId,
    announcementId: row.announcementId,
    eventId: row.eventId,
    fileName: row.fileName,
    originalName: row.originalName,
    fileSize: row.fileSize,
    mimeType: row.mimeType,
    objectPath: row.objectPath,
    description: row.description,
    category: row.category,
    visibility: row.visibility,
    isPublic: row.isPublic,
    uploadedById: row.uploadedById,
    uploaderName: row.uploaderName,
    uploaderLastName: row.uploaderLastName,
    ...(audience === 'board' && {
      uploaderEmail: row.uploaderEmail,
      searchProblem: describeSearchProblem(row.textState),
      hold: row.hold,
    }),
    createdAt: row.createdAt,
    updatedAt: row.updatedAt,
  };
}
