import { linkCategories, type LocalLink, type Paging } from '@cairn/contracts';
import { firstOrThrow, paginate, type Database, type StoredRow, type Table } from '@cairn/runtime';
import { createRowEdits } from '../../core';

export type LinkRow = Omit<LocalLink, 'phoneParts'> & StoredRow;

export const localLinks: Table<LinkRow> = {
  name: 'content.local_links',
  kind: 'local-link',
  notFound: 'Link not found',
  isPublic: () => true,
};

export const visibleLinks = (database: Database) => database(localLinks.name).whereNull('deletedAt');

export function createLinkStore(database: Database) {
  const visible = () => visibleLinks(database);

  return {
    list: (paging: Paging) =>
      paginate<LinkRow>(
        visible().orderByRaw('array_position(?::text[], category), lower(name), id', [
          Object.keys(linkCategories),
        ]),
        paging,
      ),

    get: (id: string) => firstOrThrow(localLinks, visible().where({ id })),

    ...createRowEdits(database, localLinks),
  };
}
