import {
  routes,
  splitRouteKey,
  MY_LOT,
  OWNER_SIGN_IN,
  OWNER_DIRECTORY,
  VOTE_CODE_PAGE,
  REQUEST_PAGE,
  type Viewer,
} from '@cairn/contracts';
import type { Database } from '@cairn/runtime';
import type { AnyRow, Kind } from '../kinds/kind';
import { fillAddress, listAddressColumns, selectUndeleted, selectVisible } from '../kinds/kind-list';

/** The pages that no kind lists for the sitemap. */
const OTHER_PAGES = [
  '/',
  '/search',
  '/status',
  '/phone-alerts',
  '/login',
  '/logout',
  '/forgot-password',
  '/robots.txt',
  MY_LOT,
  OWNER_DIRECTORY,
  OWNER_SIGN_IN,
  VOTE_CODE_PAGE,
  REQUEST_PAGE,
];
const RESERVED = /^\/(admin|api)(\/|$)/;
const PICTURE = /^\/pictures\/[\da-f]{8}-/;

/** A record's own page has one parameter, at the end: `/pages/:slug`. */
const RECORD_PAGE = /^(\/[\w-]+\/):\w+$/;

/** Tells what is at an address on this site. Paths have no query and no trailing slash. */
export function createSiteAddresses(kinds: Kind[]) {
  const files = Object.keys(routes)
    .map((key) => splitRouteKey(key).path)
    .filter((path) => /^\/\w+\.\w+$/.test(path));
  const pages = [...OTHER_PAGES, ...files, ...kinds.flatMap(({ sitemap }) => sitemap?.pages ?? [])];

  function findKind(path: string) {
    const folder = path.slice(0, path.lastIndexOf('/') + 1).toLowerCase();
    return kinds.find(({ address = '' }) => RECORD_PAGE.exec(address)?.[1] === folder);
  }

  return {
    isFixedPage: (path: string) => pages.includes(path) || RESERVED.test(path) || PICTURE.test(path),

    isRecordPage: (path: string) => findKind(path) !== undefined,

    /** The record whose page this is. With no viewer, any that is not deleted. */
    async findRecord(database: Database, path: string, viewer?: Viewer) {
      const kind = findKind(path);
      const [column] = listAddressColumns(kind?.address ?? '');
      if (!kind || !column) return undefined;
      const rows = viewer ? selectVisible(database, kinds, kind, viewer) : selectUndeleted(database, kind);
      const value = path.slice(path.lastIndexOf('/') + 1);
      const row = await rows.where(column, value).first<{ id: string } | undefined>('id');
      return row && { recordTable: kind.table.name, recordId: row.id };
    },

    /** The title and address of each of these records, by id, and whether the viewer may see it. */
    async describeRecords(database: Database, viewer: Viewer, table: string, ids: string[]) {
      const kind = kinds.find((one) => one.table.name === table);
      if (!kind) return [];
      const visible = selectVisible(database, kinds, kind, viewer).whereIn('id', ids).select('id');
      const rows = await database(table)
        .whereIn('id', ids)
        .select<AnyRow[]>('*', database.raw('id in ? as "isVisible"', [visible]));
      return rows.map((row) => ({
        id: row.id,
        title: kind.title(row),
        address: fillAddress(kind.address ?? '/', (column) => encodeURIComponent(String(row[column]))),
        isVisible: row.isVisible === true,
      }));
    },
  };
}

export type SiteAddresses = ReturnType<typeof createSiteAddresses>;
