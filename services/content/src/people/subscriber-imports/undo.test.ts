import { everythingIn } from '@cairn/tests/accounts';
import { addAnnualMeeting, giveNotice } from '@cairn/tests/meeting-notices';
import { useSite } from '@cairn/tests/site';
import { addSubscriber, importList, listResidents, residentWith } from '@cairn/tests/subscribers';
import { beforeEach, expect, test } from 'vitest';

const site = useSite();
beforeEach(() => site.database.raw('delete from content.subscribers; delete from content.leavers'));

const reportOn = async (file) => (await importList(site, file)).body;
const undo = async ({ importId }) => (await site.board.post(`/api/admin/imports/${importId}/undo`, {})).body;
const edit = ({ id }, changes) => site.board.put(`/api/admin/subscribers/${id}`, changes);

test('an undo removes those who were added, leaving no detail, and takes back each change', async () => {
  const bea = await addSubscriber(site, { name: 'Bea', email: 'bea@example.org', phone: '555-0100' });
  const file =
    'Name,Email,Phone,OK to email\nBea,bea@example.org,555-0199,No\nHush One,hush@example.org,,Yes\nHush Two,hush@example.org,,Yes';
  const report = await reportOn(file);

  expect(await undo(report)).toEqual({ kept: [] });
  expect(await listResidents(site)).toEqual([{ ...bea, updatedAt: expect.any(String) }]);
  expect(await everythingIn(site, ['content', 'runtime'])).not.toMatch(/hush/i);
  expect(await reportOn(file)).toMatchObject({ added: 2, updated: 1 });
});

test('whoever left, by the file or since, stays off after an undo', async () => {
  await addSubscriber(site, { email: 'known@example.org' });
  const report = await reportOn(
    'Email,Unsubscribed\nknown@example.org,x\nnew@example.org,x\nsince@example.org,',
  );
  await edit(await residentWith(site, 'since@example.org'), { status: 'unsubscribed' });

  expect((await undo(report)).kept.map(({ title }) => title).sort()).toEqual([
    'known@example.org',
    'since@example.org',
  ]);
  await reportOn('Email\nknown@example.org\nnew@example.org\nsince@example.org');
  expect((await listResidents(site)).map(({ status }) => status)).toEqual(Array(3).fill('unsubscribed'));
});

test('a resident who is deleted after an import leaves nothing for an undo to bring back', async () => {
  const { id } = await addSubscriber(site, { name: 'Mum Name', email: 'mum@example.org' });
  const report = await reportOn('Email,Phone\nmum@example.org,555-0100');
  await site.board.delete(`/api/admin/subscribers/${id}`);

  expect(await everythingIn(site, ['content', 'runtime'])).not.toMatch(/mum name|mum@/i);
  await undo(report);
  expect(await listResidents(site)).toEqual([]);
});

test('an undo keeps whoever a meeting notice has gone to', async () => {
  const report = await reportOn('Name,Address\nDi,4 Larch Lane');
  await giveNotice(site, await addAnnualMeeting(site));

  expect((await undo(report)).kept).toEqual([
    { title: 'Di', reason: 'They are on the record of a meeting notice.' },
  ]);
  expect(await listResidents(site)).toHaveLength(1);
});
