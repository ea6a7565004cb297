import {
  badInput,
  MOST_PAGES_IN_NAVIGATION,
  type Direction,
  type NewPlainPage,
  type Paging,
  type PlainPage,
  type PlainPageChanges,
  type Viewer,
} from '@cairn/contracts';
import { parseMarkdown, parsePlainPage, toWords } from '@cairn/contracts/markdown';
import {
  countRows,
  firstOrThrow,
  paginate,
  write,
  type Caller,
  type Database,
  type StoredRow,
  type Table,
  type Writer,
} from '@cairn/runtime';
import { deriveFormat, byVisibility, seesDrafts, whereVisible } from '../../core';
import { createSlug } from './slug';

/** `words` is the body without its marks, for search. */
export type PageRow = PlainPage &
  StoredRow & { words?: string | null; wasPublished: boolean; position: number };

const NAME = 'content.pages';
const ORDER = '"isInNavigation" desc, position, id';

const inNavigation = (database: Database) =>
  database<PageRow>(NAME).where({ deletedAt: null, isInNavigation: true }).orderByRaw(ORDER);

export const parsePage = ({ body, format }: Pick<PageRow, 'body' | 'format'>) =>
  format === 'markdown' ? parseMarkdown(body) : parsePlainPage(body);

export const plainPages: Table<PageRow> = {
  name: NAME,
  kind: 'page',
  notFound: 'Page not found',
  ...byVisibility,
  isPublic: (row) => row.isPublished && row.visibility === 'public',
  derive: deriveFormat('body', (body, format = 'plain') => ({
    format,
    words: toWords(parsePage({ body, format })),
  })),
  async guard({ before, after }, transaction) {
    if (!after.isInNavigation || before?.isInNavigation) return;
    if ((await countRows(inNavigation(transaction))) <= MOST_PAGES_IN_NAVIGATION) return;
    throw badInput({
      isInNavigation: `The menu holds ${MOST_PAGES_IN_NAVIGATION} pages. Take another out, or link to this one from a page`,
    });
  },
};

export function visiblePages(database: Database, viewer: Viewer) {
  const query = whereVisible(database(NAME).whereNull('deletedAt'), viewer);
  return seesDrafts(viewer) ? query : query.where({ isPublished: true });
}

/** Locks the table. Deleted pages keep their slugs, so that they can be restored. */
export async function lockPages({ transaction }: Writer) {
  await transaction.raw('lock table ?? in exclusive mode', [NAME]);
  const all = await transaction<PageRow>(NAME).select('id', 'slug', 'position');
  return {
    slugsBesides: (id?: string) => all.filter((page) => page.id !== id).map(({ slug }) => slug),
    nextPosition: Math.max(0, ...all.map(({ position }) => position)) + 1,
    menuLength: await countRows(inNavigation(transaction)),
  };
}

/** If the menu is full by now, the page is restored outside it. */
export async function restorePage(writer: Writer, row: PageRow) {
  const hasRoom = (await lockPages(writer)).menuLength < MOST_PAGES_IN_NAVIGATION;
  return writer.restore(plainPages, row, { isInNavigation: row.isInNavigation && hasRoom });
}

export function createPageStore(database: Database) {
  return {
    list: (caller: Caller, paging: Paging) =>
      paginate<PageRow>(visiblePages(database, caller).orderByRaw(ORDER), paging),

    navigation: (viewer: Viewer) =>
      whereVisible(inNavigation(database), viewer).where({ isPublished: true }).select('slug', 'title'),

    get: (caller: Caller, where: { id: string } | { slug: string }) =>
      firstOrThrow(plainPages, visiblePages(database, caller).where(where)),

    create: (caller: Caller, fields: NewPlainPage) =>
      write(database, caller, async (writer) => {
        const { slugsBesides, nextPosition } = await lockPages(writer);
        return writer.create(plainPages, {
          ...fields,
          slug: createSlug(fields.title, slugsBesides()),
          wasPublished: fields.isPublished,
          position: nextPosition,
        });
      }),

    update: (caller: Caller, id: string, { updatedAt, ...changes }: PlainPageChanges) =>
      write(database, caller, async (writer) => {
        const { slugsBesides } = await lockPages(writer);
        const settle = ({ slug, title, isPublished, wasPublished }: PageRow) => ({
          // The slug never changes once the page has been published.
          slug: wasPublished ? slug : createSlug(title, slugsBesides(id)),
          wasPublished: wasPublished || isPublished,
        });
        return writer.update(plainPages, { where: { id }, seenAt: updatedAt, set: changes, settle });
      }),

    move: (caller: Caller, id: string, direction: Direction) =>
      write(database, caller, async (writer) => {
        await lockPages(writer);
        const moved = await writer.lock(plainPages, { id });
        if (!moved.isInNavigation) throw badInput({ direction: 'Only a page in the menu can be moved' });
        const menu = await whereVisible(inNavigation(writer.transaction), caller);
        const other = menu[menu.findIndex((page) => page.id === id) + (direction === 'up' ? -1 : 1)];
        if (!other) return;
        await writer.update(plainPages, { where: { id }, set: { position: other.position } });
        await writer.update(plainPages, { where: { id: other.id }, set: { position: moved.position } });
      }),

    remove: (caller: Caller, id: string) =>
      write(database, caller, (writer) => writer.remove(plainPages, { id })),
  };
}
