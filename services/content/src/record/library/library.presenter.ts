import {
  toLocalDate,
  isNarrower,
  type DocumentKind,
  type LibraryDocument,
  type LibraryEntry,
} from '@cairn/contracts';
import { describeSearchProblem } from '../../core';
import type { CatalogRow } from './catalog';
import type { LibraryRow } from './library.store';
import { findVersionPosition } from './versions';

const PARENTS = [
  { column: 'projectId', label: 'Project', list: '/projects' },
  { column: 'meetingNoteId', label: 'Meeting', list: '/meeting-notes' },
  { column: 'announcementId', label: 'Announcement', list: '/announcements' },
  { column: 'eventId', label: 'Event', list: '/calendar' },
] as const;

const presentVersion = (row?: LibraryRow) =>
  row ? { id: row.id, title: row.title, date: row.effectiveOn, objectPath: row.objectPath } : null;

/** `all` is the library's own documents that the caller may see. */
export function presentEntry(row: CatalogRow, all: LibraryRow[]): LibraryEntry {
  const { visibility, parentVisibility } = row;
  const home = PARENTS.find(({ column }) => row[column]);
  const own = all.find(({ id }) => id === row.id);
  const place = own && findVersionPosition(all, own, toLocalDate(Date.now()));
  return {
    id: row.id,
    title: row.title ?? row.originalName,
    kind: row.kind,
    date: row.date,
    description: row.description,
    originalName: row.originalName,
    fileSize: row.fileSize,
    objectPath: row.objectPath,
    visibility: parentVisibility && isNarrower(parentVisibility, visibility) ? parentVisibility : visibility,
    belongsTo: home
      ? { label: home.label, title: row.parentTitle ?? '', path: `${home.list}/${row[home.column]}` }
      : null,
    standing: place?.standing ?? null,
    nextVersion: presentVersion(place?.next),
    currentVersion: presentVersion(place?.current),
  };
}

export const presentOwnEntry = (row: LibraryRow, all: LibraryRow[]) =>
  presentEntry({ ...row, kind: row.category as DocumentKind, date: row.effectiveOn, parentTitle: null }, all);

export function presentLibraryDocument(row: LibraryRow, all: LibraryRow[]): LibraryDocument {
  return {
    ...presentOwnEntry(row, all),
    effectiveOn: row.effectiveOn,
    lineage: row.lineage,
    searchProblem: describeSearchProblem(row.textState),
    hold: row.hold,
    createdAt: row.createdAt,
    updatedAt: row.updatedAt,
  };
}
