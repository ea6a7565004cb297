import type { Database, Writer } from '@cairn/runtime';
import { PAGES, TEXTS } from '../../documents/document-texts';
import { documents } from '../../documents/documents.store';
import type { Pattern } from './pattern';

interface FilePage {
  objectPath: string;
  originalName: string;
  page: number;
  text: string;
}

/** The pages, as search reads them, of this meeting's files that hold the words. */
async function pagesHolding(database: Database, meetingNoteId: string, { isIn }: Pattern) {
  const pages = await database(`${PAGES} as pages`)
    .join('content.documents', 'documents.objectPath', 'pages.objectPath')
    .where({ meetingNoteId })
    .select<FilePage[]>('pages.objectPath', 'originalName', 'page', 'text');
  return pages.filter(({ text }) => isIn(text));
}

export async function filesHolding(database: Database, meetingNoteId: string, pattern: Pattern) {
  const pages = await pagesHolding(database, meetingNoteId, pattern);
  return [...new Set(pages.map(({ originalName }) => originalName))];
}

/** The words cannot be taken out of a file, so it leaves public view until a clean copy replaces it. */
export async function holdBackFiles(writer: Writer, meetingNoteId: string, pattern: Pattern) {
  const { transaction } = writer;
  const pages = await pagesHolding(transaction, meetingNoteId, pattern);
  for (const { objectPath, page, text } of pages) {
    await transaction(PAGES)
      .where({ objectPath, page })
      .update({ text: pattern.strike(text) });
  }
  const paths = pages.map(({ objectPath }) => objectPath);
  const shown = () =>
    transaction(documents.name).where({ visibility: 'public' }).whereIn('objectPath', paths);
  const set = { visibility: 'board' } as const;
  for (const id of await shown().whereNull('deletedAt').pluck<string[]>('id'))
    await writer.update({ ...documents, guard: undefined }, { where: { id }, set });
  // The rest are in the bin, and must not come back public.
  await shown().update(set);
  return pages.length;
}

export const forgetFileText = (database: Database, objectPath: string) =>
  database(TEXTS).where({ objectPath }).delete();
