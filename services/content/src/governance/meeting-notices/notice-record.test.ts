import {
  addAnnualMeeting,
  addRule,
  dayFromNow,
  giveNotice,
  listResidents,
  useNoticeSite,
} from '@cairn/tests/meeting-notices';
import { attach } from '@cairn/tests/meetings';
import { expect, test } from 'vitest';

const { site, read, listRecipients, settled } = await useNoticeSite();

test('the record outlasts its event, announcement, documents and rule, and a resident’s new address', async () => {
  await listResidents(site, [{ name: 'Di', address: '4 Larch Lane' }]);
  const rule = await addRule(site);
  const event = await addAnnualMeeting(site, { noticeRuleId: rule.id });
  const document = await attach(site, 'events', event, { fileName: 'Budget.pdf' });
  const record = await giveNotice(site, event);
  const recipients = await listRecipients(record);

  await site.board.put(`/api/admin/events/${event.id}`, { title: 'Renamed', agenda: 'Nothing' });
  await site.board.put(`/api/admin/notice-rules/${rule.id}`, { leastDays: 1 });
  await site.board.put(`/api/admin/meeting-notices/${record.id}`, { givenBy: 'Another', posting: {} });
  await site.database('content.subscribers').update({ address: 'Elsewhere' });
  for (const path of [
    `events/${event.id}/documents/${document.id}`,
    `announcements/${record.announcementId}`,
    `notice-rules/${rule.id}`,
    `events/${event.id}`,
  ]) {
    expect((await site.board.delete(`/api/admin/${path}`)).status).toBe(204);
  }
  for (const table of ['events', 'event_series', 'announcements', 'notice_rules'])
    await site.database(`content.${table}`).whereNotNull('deletedAt').update({ deletedAt: '2020-01-01' });
  await site.database('runtime.outbox').insert({ type: 'bin.empty' });

  await expect
    .poll(() => settled(record))
    .toEqual({ ...record, eventId: null, updatedAt: expect.any(String) });
  expect(await listRecipients(record)).toEqual(recipients);
  expect((await read('meeting-notices')).map(({ id }) => id)).toContain(record.id);
});

test('a resident who is deleted leaves the record, which keeps its counts', async () => {
  const [ada] = await listResidents(site, [
    { name: 'Ada Gone', email: 'ada.gone@example.org', address: '1 Vanishing Way' },
    { name: 'Di', address: '4 Larch Lane' },
  ]);
  const record = await settled(await giveNotice(site, await addAnnualMeeting(site)));
  await site.board.delete(`/api/admin/subscribers/${ada.id}`);

  expect(await settled(record)).toEqual({ ...record, erased: 1 });
  expect(await listRecipients(record)).toMatchObject([{ name: 'Di' }]);
  for (const table of ['content.meeting_notices', 'content.meeting_notice_recipients', 'runtime.history'])
    expect(JSON.stringify(await site.database(table))).not.toMatch(/ada.gone|Vanishing/i);
});

test('the board notes when the sheet went up and the letters went out, on days that can be true', async () => {
  const { id } = await giveNotice(site, await addAnnualMeeting(site));
  const note = async (fields) => (await site.board.put(`/api/admin/meeting-notices/${id}`, fields)).body;
  const today = dayFromNow(0);
  const { pinned } = await note({ pinnedOn: today });
  expect(pinned).toMatchObject({ on: today, notedBy: 'Nora Quill' });
  expect(await note({ pinnedOn: today, lettersPostedOn: today })).toMatchObject({
    pinned,
    lettersPosted: { on: today },
  });
  expect((await note({ pinnedOn: dayFromNow(2) })).message).toContain('has not come yet');
  expect((await note({ pinnedOn: dayFromNow(-2) })).message).toContain('before this notice was given');
  expect(await note({ lettersPostedOn: '' })).toMatchObject({ pinned, lettersPosted: null });
});
