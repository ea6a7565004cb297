import { documentKinds, type DocumentKind, type LibraryFilter, type Audience } from '@cairn/contracts';
import { paginate, runPrepared, type Caller, type Database } from '@cairn/runtime';
import { visibleDocuments, TIME_ZONE, type DocumentRow, type ParentKind } from '../../core';

export type CatalogRow = DocumentRow & {
  kind: DocumentKind;
  date: string;
  parentTitle: string | null;
  parentVisibility?: Audience | null;
};

const KINDS = Object.keys(documentKinds) as DocumentKind[];
const YEAR = 'extract(year from date)::int';

/** Each document with its kind and filing date. */
function selectCatalog(database: Database, parents: ParentKind[], caller: Caller) {
  const filed = database
    .from(visibleDocuments(database, caller, parents).as('d'))
    .leftJoin('content.projects as p', 'p.id', 'd.projectId')
    .leftJoin('content.meeting_notes as m', 'm.id', 'd.meetingNoteId')
    .leftJoin('content.announcements as a', 'a.id', 'd.announcementId')
    .leftJoin('content.events as e', 'e.id', 'd.eventId')
    .select(
      'd.*',
      database.raw(`case when lower(d.category) = any(?) then lower(d.category) else 'other' end as kind`, [
        KINDS,
      ]),
      database.raw('coalesce(p.title, m.title, a.title, e.title) as "parentTitle"'),
      database.raw('coalesce(p.visibility, m.visibility, a.visibility, e.visibility) as "parentVisibility"'),
      database.raw(
        `coalesce(d."effectiveOn", m."meetingDate",
          (coalesce(e."eventDate", a."publishedAt", d."createdAt") at time zone ${TIME_ZONE})::date) as date`,
      ),
    );
  return database.from(filed.as('filed'));
}

export function listCatalog(
  database: Database,
  parents: ParentKind[],
  caller: Caller,
  { kind, year, ...paging }: LibraryFilter,
) {
  const query = selectCatalog(database, parents, caller).orderByRaw('date desc, "createdAt" desc, id');
  if (kind) void query.where({ kind });
  if (year) void query.whereRaw(`${YEAR} = ?`, [year]);
  return paginate<CatalogRow>(query, paging);
}

/** The subquery hides the ids from the planner, which would otherwise plan each call anew. */
export const listCatalogRows = (database: Database, parents: ParentKind[], caller: Caller, ids: string[]) =>
  runPrepared<CatalogRow>(
    database,
    selectCatalog(database, parents, caller).whereRaw('id = any((select ?::text[])::text[])', [ids]),
  );

/** The kinds and years that have something in them. */
export async function listKindsAndYears(database: Database, parents: ParentKind[], caller: Caller) {
  const rows = await selectCatalog(database, parents, caller).distinct<
    { kind: DocumentKind; year: number }[]
  >('kind', database.raw(`${YEAR} as year`));
  return {
    kinds: KINDS.filter((kind) => rows.some((row) => row.kind === kind)),
    years: [...new Set(rows.map(({ year }) => year))].sort((a, b) => b - a),
  };
}
