import type { Hold } from '@cairn/contracts';
import { nextTimestamps, upsertAll, type Database, type Writer } from '@cairn/runtime';
import {
  documents,
  PAGES,
  TEXTS,
  textStateColumn,
  withHold,
  type DocumentRow,
  type Pattern,
} from '../../core';
import { reviewFiles } from '../minutes-imports/review.table';

interface FilePage {
  objectPath: string;
  page: number;
  text: string;
}

/** A file that holds the words, or may. */
export interface SuspectFile {
  placeId: string;
  title: string;
  objectPath: string;
  reason: 'words' | 'unchecked' | 'checking';
  /** The pages that contain the words. */
  pages: FilePage[];
  /** Undefined for a file that is still waiting in an import. */
  document?: DocumentRow;
}

export async function findSuspectFiles(database: Database, pattern: Pattern): Promise<SuspectFile[]> {
  // Reads states before pages, so that a file processed in between is caught by one or the other.
  const all = await database(documents.name).select<DocumentRow[]>('*', textStateColumn(database));
  const candidates = await database<FilePage>(PAGES).whereRaw('text ~ ?', [pattern.rough]).orderBy('page');
  const pages = candidates.filter(({ text }) => pattern.isIn(text));
  const pagesIn = (path: string) => pages.filter(({ objectPath }) => objectPath === path);
  const waiting = await reviewFiles(database)
    .whereRaw('"objectPath" = any(?)', [pages.map(({ objectPath }) => objectPath)])
    .select<{ id: string; path: string; objectPath: string }[]>('id', 'path', 'objectPath');

  const recorded = all.flatMap((document) => {
    const { id: placeId, title, originalName, objectPath, textState } = document;
    const file = { placeId, title: title ?? originalName, objectPath, document, pages: pagesIn(objectPath) };
    if (file.pages.length > 0) return { ...file, reason: 'words' as const };
    if (textState === 'read') return [];
    return {
      ...file,
      reason: (textState ?? 'waiting') === 'waiting' ? ('checking' as const) : ('unchecked' as const),
    };
  });
  const unrecorded = waiting
    .filter(({ objectPath }) => !all.some((document) => document.objectPath === objectPath))
    .map(({ id, path, objectPath }) => ({
      ...{ placeId: id, title: path, objectPath },
      ...{ reason: 'words' as const, pages: pagesIn(objectPath) },
    }));
  return [...recorded, ...unrecorded];
}

export const forgetFileText = (database: Database, objectPath: string) =>
  database(TEXTS).where({ objectPath }).delete();

async function holdDocuments(writer: Writer, files: SuspectFile[]) {
  const reasons = new Map(files.map(({ placeId, reason }) => [placeId, reason]));
  const table = () => writer.transaction<DocumentRow>(documents.name);
  // Read again, now that their names are redacted, since history copies these rows.
  const rows = await table()
    .whereRaw('id = any(?)', [[...reasons.keys()]])
    .forUpdate();
  const revisions = rows.flatMap((before) => {
    const reason = reasons.get(before.id) as Hold['reason'];
    const isSettled = before.hold && (before.hold.reason === reason || reason !== 'words');
    return isSettled
      ? []
      : { before, after: { ...before, ...nextTimestamps(before), ...withHold(before, reason) } };
  });
  const isShown = ({ before }: (typeof revisions)[number]) =>
    before.visibility !== 'board' && !before.deletedAt;
  await writer.saveAll({ ...documents, guard: undefined }, revisions.filter(isShown));
  await upsertAll(
    writer.transaction,
    documents.name,
    revisions.filter((one) => !isShown(one)).map(({ after }) => after),
  );
}

/** Words cannot be taken out of a file, so it leaves public view until a clean copy replaces it. */
export async function withholdFiles(writer: Writer, files: SuspectFile[], pattern: Pattern) {
  const { transaction } = writer;
  await holdDocuments(writer, files);
  for (const { objectPath, reason, pages, document } of files) {
    // Its text may have been extracted since the search.
    if (reason === 'checking') await writer.emit('file.check', objectPath);
    for (const { page, text } of pages)
      await transaction(PAGES)
        .where({ objectPath, page })
        .update({ text: pattern.strike(text) });
    if (document) continue;
    await reviewFiles(transaction).where({ objectPath }).delete();
    await forgetFileText(transaction, objectPath);
    await writer.emit('file.erase', objectPath);
  }
}
