import { formatDate, type NoticeNote, type PrintRun } from '@cairn/contracts';
import { attachNoticeRule, lockCalendar } from '../../calendar';
import { defineKind, dateTimeField } from '../../core';
import { NOTICE_LOTS } from './lot-record';
import { meetingNotices } from './meeting-notices.table';
import { noticeRules } from './notice-rules.store';

export const noticeRuleKind = defineKind({
  table: noticeRules,
  names: ['Notice rule', 'Notice rules'],
  title: (row) => row.name,
  fields: { name: 'Name', leastDays: 'Fewest days before', mostDays: 'Most days before' },
  save: (body, { api, current: { id } }) => api('PUT /api/admin/notice-rules/:id', { params: { id }, body }),

  /** Reattaches the rule to its meetings, unless they have another by now. */
  async restore(writer, row) {
    await lockCalendar(writer.transaction);
    await writer.restore(noticeRules, row, { formerSeriesIds: [] });
    await attachNoticeRule(writer, row.id, row.formerSeriesIds);
  },
});

const recorded = (label: string) => ({
  label,
  format: (fact: NoticeNote) => `${formatDate(fact.on)}, noted by ${fact.notedBy}`,
});

const formatRun = ({ letters, mailed }: PrintRun) =>
  `${letters} ${mailed ? `mailed on ${formatDate(mailed.on)}` : 'prepared'}`;

/** A notice is a permanent record, so it has no `save`. */
export const noticeKind = defineKind({
  table: meetingNotices,
  names: ['Meeting notice', 'Meeting notices'],
  title: (row) => row.posting.subject,
  fields: {
    givenAt: dateTimeField('Given'),
    givenBy: 'Given by',
    pinned: recorded('Pinned up'),
    lettersPosted: recorded('Letters mailed'),
    printing: {
      label: 'Letters to lots',
      format: ({ runs }: { runs: PrintRun[] }) => runs.map(formatRun).join('; '),
    },
  },
  formatted: 'description',
  text: {
    keys: [
      'subject',
      'lead',
      'words',
      'association',
      'title',
      'description',
      'location',
      'agenda',
      'name',
      'notedBy',
      'preparedBy',
      'signer',
      'address',
      'lotAddress',
      'email',
      'source',
    ],
    copies: { [NOTICE_LOTS]: '"noticeId"' },
  },
});
