import {
  linkCategories,
  type LocalLink,
  type LocalLinkChanges,
  type NewLocalLink,
  type Paging,
} from '@cairn/contracts';
import {
  firstOrThrow,
  paginate,
  write,
  type Caller,
  type Database,
  type StoredRow,
  type Table,
} from '@cairn/runtime';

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

    create: (caller: Caller, fields: NewLocalLink) =>
      write(database, caller, (writer) => writer.create(localLinks, fields)),

    update: (caller: Caller, id: string, { updatedAt, ...changes }: LocalLinkChanges) =>
      write(database, caller, (writer) =>
        writer.update(localLinks, { where: { id }, seenAt: updatedAt, set: changes }),
      ),

    remove: (caller: Caller, id: string) =>
      write(database, caller, (writer) => writer.remove(localLinks, { id })),
  };
}
