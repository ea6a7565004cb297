import { getBaseName, type ImportAnswers, type ImportLine, type minutesImportRoutes } from '@cairn/contracts';
import {
  write,
  type Caller,
  type Handlers,
  type RoutesOf,
  type Runtime,
  type SignedInCaller,
} from '@cairn/runtime';
import { checkFile } from './check-file';
import { importReady, preview, type FindCopies } from './importer';
import { flagAmbiguousDates } from './plan';
import { createReviewStore } from './review.store';
import type { ReviewRow } from './review.table';

/** Keeps one call well inside its deadline. */
const FILES_PER_CALL = 40;

/** Files that need attention come first. Answering does not change the rank, so a row stays in place. */
function getRank({ findings, answers }: ReviewRow, { status }: ImportLine) {
  if (status === 'skipped') return 2;
  if (status === 'question' || findings?.doubt || findings?.date.question || findings?.type.question)
    return 0;
  if (answers.meetingType && !findings?.type.type) return 0;
  return findings?.hold ? 1 : 3;
}

export function minutesImportHandlers({
  config,
  database,
  services,
}: Runtime): Handlers<keyof typeof minutesImportRoutes & RoutesOf<'content'>> {
  const review = createReviewStore(database);

  const copiesFor =
    (caller: Caller): FindCopies =>
    (hashes) =>
      services.as(caller)('POST /internal/uploads/by-content', { body: { hashes } });

  const importBatch = (caller: SignedInCaller, answers: ImportAnswers) =>
    write(database, caller, async (writer) => {
      const { transaction } = writer;
      const rows = await review.of(caller.actor.id, transaction);
      // Saves the flags, because the file that caused them is about to leave the review.
      for (const [index, { id, findings }] of flagAmbiguousDates(rows).entries()) {
        if (findings && findings !== rows[index]?.findings)
          await review.keepFindings(id, findings, transaction);
      }

      const options = { caller, answers, findCopies: copiesFor(caller), maxFiles: FILES_PER_CALL };
      const begun = await review.findImportUnderWay(caller.actor.id, transaction);
      const { lines, meetings, importId } = await importReady(writer, rows, { ...options, importId: begun });
      const imported = meetings.flatMap(({ files }) => files.map(({ line }) => line));
      const remaining = lines.filter(({ status }) => status === 'ready').length - imported.length;
      const done = remaining > 0 ? imported : lines.filter(({ status }) => status !== 'question');
      await review.remove(
        done.map(({ id }) => id),
        transaction,
      );
      await review.setImportUnderWay(caller.actor.id, remaining > 0 ? importId : null, transaction);
      return {
        importId,
        meetings: meetings.filter(({ known }) => !known).length,
        documents: imported.length,
        remaining,
      };
    });

  return {
    'GET /api/admin/minutes-import': async ({ caller }) => {
      const rows = flagAmbiguousDates(await review.of(caller.actor.id));
      const { lines } = await preview(database, copiesFor(caller), rows);
      return lines
        .map((line, index) => ({ line, rank: getRank(rows[index] as ReviewRow, line) }))
        .sort((a, b) => a.rank - b.rank)
        .map(({ line }) => line);
    },

    'POST /api/admin/minutes-import': ({ caller, body }) => importBatch(caller, body),

    'DELETE /api/admin/minutes-import': async ({ caller }) => void (await review.discard(caller.actor.id)),

    'POST /api/admin/minutes-import/files': async ({ caller, body: { objectPath, folder } }) => {
      const upload = await services.as(caller)('GET /internal/uploads/to-import', { query: { objectPath } });
      const name = upload.fileName.replaceAll('/', '-');
      const path = (folder ? `${folder}/${name}` : name).normalize();
      await review.add(
        caller,
        caller.actor.id,
        { path, file: upload.file },
        upload.file ? undefined : upload.key,
      );
    },

    'PUT /api/admin/minutes-import/files/:id': ({ caller, params: { id }, body }) =>
      review.answer(caller, { id, ownerId: caller.actor.id }, body),

    'GET /internal/minutes-import/files/:id': async ({ caller, params: { id } }) => {
      const { file, path } = await review.get({ id, ownerId: caller.actor?.id ?? '' });
      return { objectPath: file?.key ?? '', originalName: getBaseName(path) };
    },

    'POST /internal/minutes-import/claim': ({ body }) => review.claim(body.jobId),

    'POST /internal/minutes-import/files/:id/entries': async ({ caller, params, body }) =>
      review.add(caller, (await review.touch(params.id)).ownerId, body),

    'PUT /internal/minutes-import/files/:id/unpacked': async ({ params: { id }, body: { problem } }) =>
      void (await (problem ? review.refuse(id, problem) : review.remove([id]))),

    'PUT /internal/minutes-import/files/:id/text': async ({ params: { id }, body }) => {
      const { path } = await review.get({ id });
      await review.keepFindings(id, await checkFile(database, config.secret, path, body));
    },
  };
}
