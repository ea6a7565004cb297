import {
  badInput,
  dayOf,
  formatDate,
  fullName,
  type MailState,
  type NoticeNote,
  type NoticeNoteChanges,
  type Paging,
} from '@cairn/contracts';
import { oneOf, pageOf, write, type Database, type SignedInCaller } from '@cairn/runtime';
import { listDeliveries } from '../../people';
import { meetingNotices, newestNotices, type NoticeRow } from './meeting-notices.table';
import { RECIPIENTS } from './recipients';

/** What has happened since a notice was given. */
export interface Sequel {
  outcomes: { state: MailState; count: number }[];
  /** How many of its recipients are still on the list of residents. */
  remaining: number;
  followedById: string | null;
}

export function createNoticeStore(database: Database) {
  return {
    list: (paging: Paging) => pageOf<NoticeRow>(newestNotices(database), paging),

    get: (id: string) => oneOf(meetingNotices, newestNotices(database).where({ id })),

    async sequelOf({ id, eventId, mailingId, givenAt }: NoticeRow): Promise<Sequel> {
      const [outcomes, { total }, later] = await Promise.all([
        listDeliveries(database, mailingId).select('state').count<Sequel['outcomes']>().groupBy('state'),
        pageOf(database(RECIPIENTS).where({ noticeId: id }), { limit: 0 }),
        newestNotices(database)
          .where({ eventId: eventId ?? '' })
          .where('givenAt', '>', givenAt)
          .pluck('id'),
      ]);
      return { outcomes, remaining: total, followedById: later.at(-1) ?? null };
    },

    note: (caller: SignedInCaller, id: string, changes: NoticeNoteChanges) =>
      write(database, caller, async (writer) => {
        const notice = await writer.lock(meetingNotices, { id });
        const now = new Date().toISOString();

        function noteOf(field: 'pinnedOn' | 'lettersPostedOn', before: NoticeNote | null) {
          const on = changes[field];
          if (on === undefined || on === before?.on) return before;
          if (on === null) return null;
          if (on > dayOf(now))
            throw badInput({ [field]: 'That day has not come yet. Note it once it is done' });
          if (on < dayOf(notice.givenAt)) {
            throw badInput({
              [field]: `That is before this notice was given, on ${formatDate(notice.givenAt)}`,
            });
          }
          return { on, notedBy: fullName(caller.actor), notedAt: now };
        }

        return writer.update(meetingNotices, {
          where: { id },
          seenAt: changes.updatedAt,
          set: {
            pinned: noteOf('pinnedOn', notice.pinned),
            lettersPosted: noteOf('lettersPostedOn', notice.lettersPosted),
          },
        });
      }),
  };
}
