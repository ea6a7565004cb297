import {
  COVERED_TEXT,
  textProblems,
  type documentTextRoutes,
  type FileText,
  type TextProblem,
} from '@cairn/contracts';
import { write, type Caller, type Database, type Handlers, type Jobs, type Runtime } from '@cairn/runtime';
import { filesInUse, type FileHooks } from './files-in-use';

export const TEXTS = 'content.document_texts';
export const PAGES = 'content.document_pages';

/** Each insert also indexes its pages, and must finish within the statement timeout. */
const PAGES_PER_INSERT = 20;

/** A file's hidden text is stored as this page. Redaction reads it; search does not. */
const HIDDEN_PAGE = 0;

/** Only 'read' means that all of the text was extracted and none is covered. */
export type TextState =
  'waiting' | 'read' | 'cut-short' | 'covered' | 'outdated' | TextProblem | `partly-${TextProblem}`;

function toState(text: FileText): TextState {
  if ('problem' in text) return text.problem;
  if (text.covered) return 'covered';
  if (text.gap) return `partly-${text.gap}`;
  return text.isCutShort ? 'cut-short' : 'read';
}

/** A column for a query of documents. */
export const textStateColumn = (database: Database) =>
  database(TEXTS).select('state').whereRaw('"objectPath" = documents."objectPath"').as('textState');

export function describeSearchProblem(state?: TextState | null) {
  if (!state || state === 'waiting' || state === 'read') return undefined;
  if (state === 'cut-short') return 'Search covers only the first part of this file, because it is so long.';
  if (state === 'covered') return `${COVERED_TEXT} Upload a copy with those words deleted.`;
  if (state === 'outdated')
    return 'Search may miss some of this file. Upload it again to have it read in full.';
  const problem = state.replace('partly-', '') as TextProblem;
  if (problem !== state) return `Search covers only part of this file. ${textProblems[problem]}`;
  return `Search cannot look inside this file. ${textProblems[problem]}`;
}

const enqueueReads = (database: Database, changedRows: string) =>
  database.raw(`with asked as (${changedRows} returning "objectPath")
    insert into runtime.outbox (type, "recordId") select 'file.read', "objectPath" from asked`);

const readNewFiles = (database: Database) =>
  enqueueReads(
    database,
    `insert into ${TEXTS} ("objectPath") select "objectPath" from content.documents
      where not exists (select from ${TEXTS} known where known."objectPath" = documents."objectPath")
      on conflict do nothing`,
  );

export function saveText(database: Database, caller: Caller, objectPath: string, text: FileText) {
  const state = toState(text);
  const pages = ('pages' in text ? [text.hidden ?? '', ...text.pages] : [])
    .map((words, index) => ({ objectPath, page: HIDDEN_PAGE + index, text: words.replaceAll('\n', ' ') }))
    .filter((page) => page.text);
  return write(database, caller, async ({ transaction, emit }) => {
    await transaction(TEXTS).insert({ objectPath, state }).onConflict('objectPath').merge(['state']);
    await transaction(PAGES).where({ objectPath }).delete();
    for (let from = 0; from < pages.length; from += PAGES_PER_INSERT)
      await transaction(PAGES).insert(pages.slice(from, from + PAGES_PER_INSERT));
    await emit('file.check', objectPath);
  });
}

export function documentTextHandlers({ database }: Runtime): Handlers<keyof typeof documentTextRoutes> {
  return {
    'PUT /internal/document-texts/:objectPath': ({ caller, params, body }) =>
      saveText(database, caller, params.objectPath, body),

    async 'POST /internal/document-texts/read-scans'() {
      await enqueueReads(
        database,
        `update ${TEXTS} set state = 'waiting' where state in ('scan', 'partly-scan')`,
      );
    },
  };
}

export function documentTextJobs({ database }: Runtime, hooks: FileHooks): Jobs {
  return {
    'document.created': async () => void (await readNewFiles(database)),
    'document.updated': async () => void (await readNewFiles(database)),

    // An import stores a file's text before its document, so unused text is kept for a day.
    async 'bin.empty'() {
      await database(TEXTS)
        .whereRaw(`"createdAt" < now() - interval '1 day'`)
        .whereNotExists(filesInUse(database, hooks).whereRaw('"objectPath" = document_texts."objectPath"'))
        .delete();
    },
  };
}
