import {
  announcementStatus,
  badInput,
  type Announcement,
  type AnnouncementChanges,
  type NewAnnouncement,
  type Paging,
  type Publication,
} from '@cairn/contracts';
import {
  latestOf,
  oneOf,
  pageOf,
  write,
  type Caller,
  type Database,
  type StoredRow,
  type Table,
} from '@cairn/runtime';
import { stopMailings } from '../mailings/mailings.store';
import { refuseUnknownNeighbourhoods, settleMailing } from './announcements.mailing';

export type AnnouncementRow = Announcement & StoredRow;

export const announcements: Table<AnnouncementRow> = {
  name: 'content.announcements',
  kind: 'announcement',
  notFound: 'Announcement not found',
  isPublic: (row) => announcementStatus(row) === 'published',
};

/** The public pages show what is live, even to the board; the admin area shows all. */
type Scope = 'live' | 'all';

const ORDER: Record<Scope, string> = {
  live: `(priority = 'urgent') desc, "publishedAt" desc, id`,
  all: '"createdAt" desc, id',
};

/** Publishing with no date means now. */
function dated({ isPublished, publishedAt }: Partial<Publication>) {
  return isPublished && !publishedAt ? { publishedAt: new Date().toISOString() } : {};
}

/** Judged only when a publish date is sent: an expiry in the past, sent alone, takes a notice down. */
function checkOrder({ publishedAt }: Partial<Publication>, { expiresAt }: Partial<Publication>) {
  if (publishedAt && expiresAt && expiresAt <= publishedAt) {
    throw badInput({ expiresAt: 'Expiry date must be after the publish date' });
  }
}

// Going live and expiring are conditions of the read, so no timer can be missed.
export function visibleAnnouncements(database: Database, scope: Scope) {
  const query = database(announcements.name).whereNull('deletedAt');
  if (scope === 'all') return query;
  const now = new Date();
  return query.whereRaw('"isPublished" and "publishedAt" <= ? and ("expiresAt" is null or "expiresAt" > ?)', [
    now,
    now,
  ]);
}

export function createAnnouncementStore(database: Database) {
  const visible = (scope: Scope) => visibleAnnouncements(database, scope);

  return {
    list: (scope: Scope, paging: Paging) =>
      pageOf<AnnouncementRow>(visible(scope).orderByRaw(ORDER[scope]), paging),

    get: (scope: Scope, id: string) => oneOf(announcements, visible(scope).where({ id })),

    /** Expired ones count, or the site's "last updated" would run backwards. */
    lastPublication: () =>
      latestOf(visible('all').whereRaw('"isPublished" and "publishedAt" <= ?', [new Date()]), 'publishedAt'),

    create: (caller: Caller, fields: NewAnnouncement) =>
      write(database, caller, async (writer) => {
        checkOrder(fields, fields);
        await refuseUnknownNeighbourhoods(writer.transaction, fields.neighbourhoods);
        const row = await writer.create(announcements, { ...fields, ...dated(fields) });
        await settleMailing(writer, row);
        return row;
      }),

    update: (
      caller: Caller,
      id: string,
      { updatedAt, ...changes }: AnnouncementChanges,
      mail?: { isQuiet: boolean },
    ) =>
      write(database, caller, async (writer) => {
        const before = await writer.lock(announcements, { id });
        await refuseUnknownNeighbourhoods(writer.transaction, changes.neighbourhoods, before.neighbourhoods);
        const row = await writer.update(announcements, {
          where: { id },
          seenAt: updatedAt,
          set: changes,
          settle(after) {
            checkOrder(changes, after);
            return dated(after);
          },
        });
        await settleMailing(writer, row, mail);
        return row;
      }),

    remove: (caller: Caller, id: string) =>
      write(database, caller, async (writer) => {
        await writer.remove(announcements, { id });
        await stopMailings(writer.transaction, 'announcement', id);
      }),
  };
}
