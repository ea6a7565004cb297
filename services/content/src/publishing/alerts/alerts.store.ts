import { ALL_CLEAR_HOURS, isEmergency, type Paging, type Viewer } from '@cairn/contracts';
import { firstOrThrow, paginate, type Database } from '@cairn/runtime';
import {
  announcements,
  visibleAnnouncements,
  type AnnouncementRow,
} from '../announcements/announcements.store';
import { alertUpdates, listUpdates, type AlertUpdateRow } from '../announcements/alert-updates';

/** Updates come newest first. */
export type AlertRow = AnnouncementRow & { isOver: boolean; updates: AlertUpdateRow[] };

const IS_ACTIVE = `priority = 'urgent' or category = 'emergency'`;
const LAST_UPDATED = `greatest("publishedAt", (select max("createdAt") from content.alert_updates
  where "announcementId" = announcements.id and "deletedAt" is null))`;

export function createAlertStore(database: Database) {
  /** Active alerts, then those cleared since that time. Each group has its drills last, and else the latest word first. */
  async function list(viewer: Viewer, clearedSince: Date, paging: Paging) {
    const standing = database(announcements.name).select('id').whereRaw(IS_ACTIVE);
    const cleared = database(alertUpdates.name)
      .select('announcementId')
      .whereRaw('"isAllClear" and "createdAt" > ?', [clearedSince]);
    const query = visibleAnnouncements(database, viewer, 'live')
      .whereIn('id', standing.unionAll(cleared))
      .orderByRaw(`(${IS_ACTIVE}) desc, "isDrill", ${LAST_UPDATED} desc, id`);

    const { items, total } = await paginate<AnnouncementRow>(query, paging);
    const updates =
      items.length > 0
        ? await listUpdates(
            database,
            items.map(({ id }) => id),
          )
        : [];
    const withUpdates = (row: AnnouncementRow): AlertRow => ({
      ...row,
      isOver: !isEmergency(row),
      updates: updates.filter(({ announcementId }) => announcementId === row.id),
    });
    return { items: items.map(withUpdates), total };
  }

  return {
    /** What the banner and the status page show, which is the same for everyone. */
    current: (paging: Paging) => list({}, new Date(Date.now() - ALL_CLEAR_HOURS * 3_600_000), paging),

    /** With every all-clear that residents can still read. */
    recent: (viewer: Viewer, paging: Paging) => list(viewer, new Date(0), paging),

    expiries: () =>
      visibleAnnouncements(database, {}, 'all')
        .where({ isPublished: true })
        .where('expiresAt', '>', new Date())
        .select<{ id: string; expiresAt: string }[]>('id', 'expiresAt'),

    async updates(viewer: Viewer, id: string) {
      await firstOrThrow(announcements, visibleAnnouncements(database, viewer, 'live').where({ id }));
      return listUpdates(database, [id]);
    },
  };
}
