import {
  announcementStatus,
  ApiError,
  badInput,
  can,
  isEmergency,
  type Announcement,
  type AnnouncementChanges,
  type NewAnnouncement,
  type Paging,
  type Publication,
  type Viewer,
} from '@cairn/contracts';
import {
  getPrepared,
  findLatest,
  listPrepared,
  runPrepared,
  write,
  type Caller,
  type Database,
  type StoredRow,
  type Table,
} from '@cairn/runtime';
import { deriveFormat, byVisibility, THE_SITE, whereVisible, type FormattedRow } from '../../core';
import { refuseUnknownNeighbourhoods, stopMailings } from '../../people';
import { listUpdates, mailUpdateOnce, stopUpdateMailings, toAllClearTitle } from './alert-updates';
import { syncMailing } from './announcements.mailing';
import { markAsDrill } from './drills';
import { replaceNotifications } from './earlier-recipients';

export type AnnouncementRow = FormattedRow<Announcement> &
  StoredRow &
  Pick<Publication, 'reachedAt'> & { isDrill: boolean };

export const announcements: Table<AnnouncementRow> = {
  name: 'content.announcements',
  kind: 'announcement',
  notFound: 'Announcement not found',
  ...byVisibility,
  isPublic: (row) => announcementStatus(row) === 'published' && row.visibility === 'public',
  derive: deriveFormat('content'),
};

/** The public pages show what is live, even to the board; the admin area shows all. */
type Scope = 'live' | 'all';

const ORDER: Record<Scope, string> = {
  live: `(priority = 'urgent') desc, "publishedAt" desc, id`,
  all: '"createdAt" desc, id',
};

/** The publish date defaults to now. `reachedAt` records that it has passed, in case the clock goes back. */
function toPublishDates({ isPublished, publishedAt }: Partial<Publication>) {
  if (!isPublished) return {};
  const now = new Date().toISOString();
  const date = publishedAt ?? now;
  return date <= now ? { publishedAt: date, reachedAt: date } : {};
}

/** Checked only when a publish date is sent, since a past expiration date alone takes an announcement down. */
function checkDates({ publishedAt }: Partial<Publication>, { expiresAt }: Partial<Publication>) {
  if (publishedAt && expiresAt && expiresAt <= publishedAt) {
    throw badInput({ expiresAt: 'Expiration date must be after the publish date' });
  }
}

// Publishing and expiry are query conditions, so they do not depend on a timer.
export function visibleAnnouncements(database: Database, viewer: Viewer, scope: Scope) {
  const query = whereVisible(database(announcements.name).whereNull('deletedAt'), viewer);
  if (scope === 'all') return query;
  const now = new Date();
  return query.whereRaw(
    '"isPublished" and ("publishedAt" <= ? or "publishedAt" = "reachedAt") and ("expiresAt" is null or "expiresAt" > ?)',
    [now, now],
  );
}

/** Records that the publish time has passed, and syncs the mailing. Returns the announcement if it is live. */
export function syncAnnouncement(database: Database, caller: Caller, id: string) {
  return write(database, caller, async (writer) => {
    const query = () => visibleAnnouncements(writer.transaction, THE_SITE, 'all').where({ id });
    const row = await query().forUpdate().first<AnnouncementRow | undefined>();
    if (!row) return undefined;
    const isLive = announcementStatus(row) === 'published';
    if (isLive) await query().update({ reachedAt: row.publishedAt });
    await syncMailing(writer, row);
    return isLive ? row : undefined;
  });
}

/** Called before each mail. If the announcement is not live, this stops or reschedules the mailing. */
export async function findLiveOrSync(database: Database, id: string) {
  const query = visibleAnnouncements(database, THE_SITE, 'live').where({ id });
  const [row] = await runPrepared<AnnouncementRow>(database, query);
  return row ?? syncAnnouncement(database, {}, id);
}

/** An alert that has had its all-clear keeps saying so, and its warning is never mailed again. */
function keepAllClear(changes: AnnouncementChanges, words: string): AnnouncementChanges {
  if (isEmergency(changes)) {
    const message = 'This alert has had its all-clear. If the danger is back, post a new alert.';
    throw new ApiError(409, message, { [changes.priority === 'urgent' ? 'priority' : 'category']: message });
  }
  // With no excerpt, lists would show the warning.
  const excerpt = changes.excerpt === null ? words : changes.excerpt;
  return { ...changes, excerpt, title: changes.title && toAllClearTitle(changes.title), notify: false };
}

export const isStanding = (row: AnnouncementRow) =>
  isEmergency(row) && announcementStatus(row) === 'published';

/** An account that may only post alerts can touch nothing but a standing one. */
function requireAlertOrEditor(caller: Caller, row: AnnouncementRow) {
  if (!isStanding(row) && can(caller, 'alerts') && !can(caller, 'content'))
    throw new ApiError(403, 'Your account can only post and change alerts that are on the site now');
}

export const findLastPublication = (database: Database) =>
  findLatest(
    visibleAnnouncements(database, {}, 'all').whereRaw('"isPublished" and "publishedAt" <= ?', [new Date()]),
    'publishedAt',
  );

export function createAnnouncementStore(database: Database) {
  const visible = (viewer: Viewer, scope: Scope) => visibleAnnouncements(database, viewer, scope);

  return {
    list: (viewer: Viewer, scope: Scope, paging: Paging) =>
      listPrepared<AnnouncementRow>(database, visible(viewer, scope).orderByRaw(ORDER[scope]), paging),

    get: (viewer: Viewer, scope: Scope, id: string) =>
      getPrepared(database, announcements, visible(viewer, scope).where({ id })),

    create: (caller: Caller, fields: NewAnnouncement) =>
      write(database, caller, async (writer) => {
        checkDates(fields, fields);
        await refuseUnknownNeighbourhoods(writer.transaction, fields.neighbourhoods);
        const words = fields.isDrill ? markAsDrill(fields) : fields;
        const row = await writer.create(announcements, { ...words, ...toPublishDates(fields) });
        requireAlertOrEditor(caller, row);
        await syncMailing(writer, row);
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
        requireAlertOrEditor(caller, before);
        await refuseUnknownNeighbourhoods(writer.transaction, changes.neighbourhoods, before.neighbourhoods);
        const [latest] = isEmergency(before) ? [] : await listUpdates(writer.transaction, [id]).limit(1);
        const allClear = latest?.isAllClear ? latest : undefined;
        const words = before.isDrill ? markAsDrill(changes) : changes;
        const row = await writer.update(announcements, {
          where: { id },
          seenAt: updatedAt,
          set: allClear ? keepAllClear(words, allClear.text) : words,
          settle(after) {
            checkDates(changes, after);
            return toPublishDates(after);
          },
        });
        requireAlertOrEditor(caller, row);
        if (allClear && changes.notify && !mail?.isQuiet) await mailUpdateOnce(writer, row, allClear);
        if (isEmergency(before) && !isEmergency(row)) await stopUpdateMailings(writer.transaction, id);
        await syncMailing(writer, row, mail);
        if (isStanding(before) !== isStanding(row)) await replaceNotifications(writer.transaction, id);
        return row;
      }),

    remove: (caller: Caller, id: string) =>
      write(database, caller, async (writer) => {
        const before = await writer.lock(announcements, { id });
        await writer.remove(announcements, { id });
        if (isStanding(before)) await replaceNotifications(writer.transaction, id);
        await stopMailings(writer.transaction, 'announcement', id);
        await stopUpdateMailings(writer.transaction, id);
      }),
  };
}
