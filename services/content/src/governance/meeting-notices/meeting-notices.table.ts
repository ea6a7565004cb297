import type { MeetingNotice, PrintRun } from '@cairn/contracts';
import type { Database, StoredRow, Table } from '@cairn/runtime';

export type NoticeRow = Omit<
  MeetingNotice,
  'kind' | 'meeting' | 'outcomes' | 'erased' | 'followedById' | 'printRuns' | 'isByLot'
> &
  StoredRow & { mailingId: string; printing: { runs: PrintRun[] } | null };

/** Nothing deletes a notice. */
export const meetingNotices: Table<NoticeRow> = {
  name: 'content.meeting_notices',
  kind: 'meeting-notice',
  notFound: 'Notice not found',
  isPublic: () => false,
  isNeverShown: true,
};

export const newestNotices = (database: Database) =>
  database<NoticeRow>(meetingNotices.name).orderByRaw('"givenAt" desc, "createdAt" desc, id');
