import {
  badInput,
  toLocalDate,
  formatDate,
  fullName,
  type MailState,
  type NoticeNote,
  type NoticeNoteChanges,
  type Paging,
} from '@cairn/contracts';
import { firstOrThrow, paginate, write, type Database, type SignedInCaller } from '@cairn/runtime';
import { listDeliveries } from '../../people';
import { meetingNotices, newestNotices, type NoticeRow } from './meeting-notices.table';
import { RECIPIENTS } from './recipients';

/** What has happened since a notice was given. */
export interface FollowUp {
  outcomes: { state: MailState; count: number }[];
  /** How many of its recipients are still on the list of residents. */
  remaining: number;
  followedById: string | null;
}

export function createNoticeStore(database: Database) {
  return {
    list: (paging: Paging) => paginate<NoticeRow>(newestNotices(database), paging),

    get: (id: string) => firstOrThrow(meetingNotices, newestNotices(database).where({ id })),

    async loadFollowUp({ id, eventId, mailingId, givenAt }: NoticeRow): Promise<FollowUp> {
      const [outcomes, { total }, later] = await Promise.all([
        listDeliveries(database, mailingId).select('state').count<FollowUp['outcomes']>().groupBy('state'),
        paginate(database(RECIPIENTS).where({ noticeId: id }), { limit: 0 }),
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

        function updateNote(field: 'pinnedOn' | 'lettersPostedOn', before: NoticeNote | null) {
          const on = changes[field];
          if (on === undefined || on === before?.on) return before;
          if (on === null) return null;
          if (on > toLocalDate(now))
            throw badInput({ [field]: 'That day has not come yet. Note it once it is done' });
          if (on < toLocalDate(notice.givenAt)) {
            throw badInput({
              [field]: `That is before this notice was given, on ${formatDate(notice.givenAt)}`,
            });
          }
          return { on, notedBy: fullName(caller.actor), notedAt: now };
        }

        function updateRun(number: number) {
          const runs = notice.printing?.runs ?? [];
          const run = runs[number - 1];
          if (!run) throw badInput({ run: 'This notice has no such print run' });
          const mailed = updateNote('lettersPostedOn', run.mailed);
          if (mailed && mailed.on < toLocalDate(run.preparedAt))
            throw badInput({
              lettersPostedOn: `That is before these letters were prepared, on ${formatDate(run.preparedAt)}`,
            });
          return { runs: runs.with(number - 1, { ...run, mailed }) };
        }

        return writer.update(meetingNotices, {
          where: { id },
          seenAt: changes.updatedAt,
          set: {
            pinned: updateNote('pinnedOn', notice.pinned),
            ...(changes.run
              ? { printing: updateRun(changes.run) }
              : { lettersPosted: updateNote('lettersPostedOn', notice.lettersPosted) }),
          },
        });
      }),
  };
}
