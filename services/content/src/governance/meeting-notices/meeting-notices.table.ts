import type { MeetingNotice } from '@cairn/contracts';
import type { Database, StoredRow, Table } from '@cairn/runtime';

type Kept =
  | 'eventId'
  | 'announcementId'
  | 'givenAt'
  | 'givenBy'
  | 'posting'
  | 'rule'
  | 'reach'
  | 'pinned'
  | 'lettersPosted';

export interface NoticeRow extends StoredRow, Pick<MeetingNotice, Kept> {
  mailingId: string;
}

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
