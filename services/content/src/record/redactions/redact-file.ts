import { ApiError, badInput, type NewFileRedaction } from '@cairn/contracts';
import {
  forgetValues,
  isDuplicate,
  firstOrThrow,
  write,
  type Runtime,
  type SignedInCaller,
} from '@cairn/runtime';
import { documents, loadChecker, uploadedBy, withHold } from '../../core';
import { meetingNotes } from '../meetings/meetings.store';
import { addEntry, redactions } from '../minutes/minutes.store';
import { forgetFileText } from './files';

/** Deletes the record and text at once, skipping the bin; a job erases the bytes. A copy is held until checked. */
export async function redactFile(
  { config, database, services }: Runtime,
  caller: SignedInCaller,
  { id: meetingNoteId }: { id: string },
  { documentId, objectPath, visibility, reason }: NewFileRedaction,
) {
  const { strike } = await loadChecker(database, config.secret);
  if ((await strike(reason)) !== reason)
    throw badInput({ reason: 'Readers will see the reason, so it must not repeat words that were redacted' });

  const copy =
    objectPath && (await services.as(caller)('GET /internal/uploads/finished', { query: { objectPath } }));

  return write(database, caller, async (writer) => {
    const note = await writer.lock(meetingNotes, { id: meetingNoteId });
    const record = () => writer.transaction(documents.name).where({ id: documentId, meetingNoteId });
    const old = await firstOrThrow(documents, record());

    // Made first, so that the old file cannot be offered as its own replacement.
    if (copy) {
      const { category, createdAt } = old;
      await writer.create(
        { ...documents, guard: undefined },
        {
          // `createdAt` keeps its position in the list. The old name and description may be private.
          ...{ meetingNoteId, category, createdAt },
          ...withHold(visibility ? { visibility } : old, 'checking'),
          ...{ objectPath: copy.key, fileSize: copy.size, mimeType: copy.mimeType },
          ...{ fileName: copy.fileName, originalName: copy.fileName },
          ...uploadedBy(caller),
        },
      );
    }
    await record().delete();
    await forgetValues(writer.transaction, documents.kind, [old.id]);
    await forgetFileText(writer.transaction, old.objectPath);
    await writer.emit('file.erase', old.objectPath);
    await writer.announceWithdrawal();
    const action = copy ? 'file-replaced' : 'file-removed';
    return addEntry(writer, caller, { table: redactions, note }, { action, reason });
  }).catch((error: unknown) => {
    throw isDuplicate(error) ? new ApiError(409, 'That upload has already been added as a document') : error;
  });
}
