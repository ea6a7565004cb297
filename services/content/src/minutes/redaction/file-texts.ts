import type { Database } from '@cairn/runtime';
import { PAGES, TEXTS } from '../../documents/document-texts';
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

/** Search stops finding the words at once, though the file itself has yet to be replaced. */
export async function strikeFromFileTexts(database: Database, meetingNoteId: string, pattern: Pattern) {
  const pages = await pagesHolding(database, meetingNoteId, pattern);
  for (const { objectPath, page, text } of pages) {
    await database(PAGES)
      .where({ objectPath, page })
      .update({ text: pattern.strike(text) });
  }
  return pages.length;
}

export const forgetFileText = (database: Database, objectPath: string) =>
  database(TEXTS).where({ objectPath }).delete();
