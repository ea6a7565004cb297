import {
  addInvitation,
  addUser,
  canSignIn,
  signInDevice,
  everythingIn,
  ida,
  signInWith,
} from '@cairn/tests/accounts';
import { makeArchive, restoreOver, withConnection } from '@cairn/tests/backups';
import { addAnnouncement, addEvent, addProject, created, titlesAt } from '@cairn/tests/factories';
import { allJobsDone } from '@cairn/tests/jobs';
import { siteWithMail } from '@cairn/tests/mail';
import { addMeeting, approve, attach } from '@cairn/tests/meetings';
import { buildPdf } from '@cairn/tests/papers';
import { addAuthenticator, beginSignIn, showCode } from '@cairn/tests/second-step';
import { nora, ownSite, startTwin } from '@cairn/tests/site';
import {
  addSubscriber,
  consentPath,
  importList,
  listResidents,
  recordConsent,
  subscriptionLinkIn,
} from '@cairn/tests/subscribers';
import { expect, test } from 'vitest';

/** Restores twice, as someone does who is looking for the right backup, and starts the site again. */
async function replaceWith(site, archive) {
  await allJobsDone(site);
  await site.stop();
  const { carriedOver } = await restoreOver(site, archive);
  await restoreOver(site, archive);
  const again = await startTwin(site, { DATA_DIR: site.config.dataDir });
  return { ...again, board: await signInDevice(again, nora), printed: carriedOver.join('\n') };
}

test('residents who left since the backup stay off the list, and newer unsubscribe links work', async () => {
  const { site, mail } = await siteWithMail();
  const add = (name) => addSubscriber(site, { name, email: `${name}@example.org` });
  const [, bruno] = [await add('alma'), await add('bruno'), await add('cleo'), await add('dara')];
  const archive = await makeArchive(site);

  await add('emil');
  await addAnnouncement(site, { notify: true });
  async function unsubscribe({ visitor }, name) {
    const link = subscriptionLinkIn(await mail.arrivalAt(`${name}@example.org`), 'unsubscribe');
    const token = new URL(link).searchParams.get('token');
    expect((await visitor.post('/api/subscriptions/unsubscribe', { token })).status).toBe(200);
  }
  for (const name of ['alma', 'bruno', 'emil']) await unsubscribe(site, name);
  await site.board.delete(`/api/admin/subscribers/${bruno.id}`);

  const again = await replaceWith(site, archive);
  expect(again.printed).toBe('2 residents unsubscribed since, and stay off the list.');
  const subscribed = async () => (await listResidents(again, 'status=subscribed')).map(({ name }) => name);
  await importList(again, 'Email\nemil@example.org\nbruno@example.org');
  expect(await subscribed()).toEqual(['cleo', 'dara']);
  await unsubscribe(again, 'cleo');
  expect(await subscribed()).toEqual(['dara']);
});

test('consents to notice by email that were withdrawn since the backup stay withdrawn', async () => {
  const site = await ownSite();
  const people = [await addSubscriber(site), await addSubscriber(site), await addSubscriber(site)];
  for (const person of people) await recordConsent(site, person);
  const archive = await makeArchive(site);
  for (const person of people.slice(1)) await site.board.delete(consentPath(person));
  await site.board.delete(`/api/admin/subscribers/${people[2].id}`);

  const again = await replaceWith(site, archive);
  expect(again.printed).toBe('2 consents to notice by email ended since, and stay ended.');
  const ways = await Promise.all(people.map((person) => again.board.get(consentPath(person))));
  expect(ways.map(({ body }) => body.reasonCode)).toEqual(['consented', 'withdrawn', 'withdrawn']);
});

test('redactions since the backup still hold, and all else is as it was then', async () => {
  const site = await ownSite();
  const content = 'Yorick Pell owes for gravel.';
  const [sealed, draft, withdrawn] = [
    await addMeeting(site, { title: 'Sealed', content }),
    await addMeeting(site, { title: 'Draft', content, pdfUrl: 'https://example.org/?about=Yorick-Pell' }),
    await approve(site, await addMeeting(site, { title: 'Withdrawn' })),
  ];
  const files = [
    await attach(site, 'meeting-notes', sealed, { bytes: await buildPdf([content]) }),
    await attach(site, 'meeting-notes', sealed, { fileName: 'ledger.pdf' }),
    await attach(site, 'meeting-notes', sealed),
  ];
  await approve(site, sealed);
  await addEvent(site, {
    description: content,
    isRecurring: true,
    recurrencePattern: 'weekly',
    recurrenceCount: 2,
  });
  await allJobsDone(site);
  const archive = await makeArchive(site);

  const act = ({ id }, path, body) =>
    created(site.board.post(`/api/admin/meeting-notes/${id}/${path}`, { reason: 'Private', ...body }));
  await act(sealed, 'redactions', { words: 'Yorick Pell\nYorick-Pell' });
  await act(sealed, 'redactions/file', { documentId: files[1].id });
  await act(withdrawn, 'withdrawal');
  await site.board.put(`/api/admin/meeting-notes/${draft.id}`, { content: 'Rewritten.' });
  await addProject(site);

  const again = await replaceWith(site, archive);
  const { visitor } = again;
  const struck = '[redacted] owes for gravel.';
  for (const { id } of [sealed, draft])
    expect((await visitor.get(`/api/meeting-notes/${id}`)).body.content).toBe(struck);
  expect((await visitor.get(`/api/meeting-notes/${withdrawn.id}`)).status).toBe(404);
  const downloads = await Promise.all(files.map(({ objectPath }) => visitor.get(`/documents/${objectPath}`)));
  expect(downloads.map(({ status }) => status)).toEqual([404, 404, 200]);
  expect(await everythingIn(again, ['content', 'runtime'])).not.toMatch(/yorick/i);
  expect((await visitor.get(`/api/meeting-notes/${sealed.id}/proceedings`)).body.redactions).toHaveLength(2);
  expect(await titlesAt(visitor, '/api/projects')).toEqual([]);
  expect(again.printed).toMatch(
    /"Sealed": Private details were removed.*"Withdrawn": .*"ledger.pdf" is back/s,
  );
});

test('removed accounts, withdrawn invitations and old passwords do not come back', async () => {
  const site = await ownSite();
  const [removed, changed, taken] = ['removed', 'changed', 'taken'].map((name) => ({
    ...ida,
    email: `${name}@example.org`,
  }));
  const [removedUser, takenUser] = [await addUser(site, removed), await addUser(site, taken)];
  await addUser(site, changed);
  const invitation = await addInvitation(site, { byMail: false });
  const archive = await makeArchive(site);

  const password = 'a brand new password';
  await site.board.delete(`/api/admin/users/${removedUser.id}`);
  await site.board.delete(`/api/admin/invitations/${invitation.id}`);
  await site.board.put(`/api/admin/users/${takenUser.id}`, { password });
  await (
    await signInDevice(site, changed)
  ).put('/api/user/password', { currentPassword: ida.password, password });

  const again = await replaceWith(site, archive);
  const tries = [removed, changed, taken, { ...taken, password }, { ...changed, password }, nora];
  const outcomes = await Promise.all(tries.map((person) => canSignIn(again, person)));
  expect(outcomes).toEqual([false, false, false, false, true, true]);
  expect((await again.board.get('/api/admin/invitations')).body).toEqual([]);
  expect(again.printed).toContain('removed@example.org was removed since');
  expect(again.printed).toContain('cairn user reset taken@example.org');
});

test('lost access, a lost phone and a used recovery code do not come back, and a newer second step stays', async () => {
  const site = await ownSite();
  const [former, careful, unlucky] = [
    await signInWith(site, 'admin'),
    await signInWith(site, 'board'),
    await signInWith(site, 'board'),
  ];
  const lost = await addAuthenticator(unlucky);
  const archive = await makeArchive(site);
  await site.board.put(`/api/admin/users/${former.account.id}`, { access: 'editor' });
  await addAuthenticator(careful);
  await (await beginSignIn(site, unlucky.account)).give(lost.recoveryCodes[0]);
  const { key } = await addAuthenticator(unlucky);

  const again = await replaceWith(site, archive);
  expect((await (await signInDevice(again, former.account)).get('/api/user')).body.access).toBe('editor');
  expect(await canSignIn(again, careful.account)).toBe(false);
  const phone = await beginSignIn(again, unlucky.account);
  for (const code of [showCode(lost.key, 1), lost.recoveryCodes[0]])
    expect((await phone.give(code)).status).toBe(400);
  expect((await phone.give(showCode(key, 1))).status).toBe(200);
});

test('a backup that is newer than the site it replaces takes nothing old from it', async () => {
  const site = await ownSite();
  const note = await approve(site, await addMeeting(site, { content: 'Yorick Pell owes for gravel.' }));
  const resident = await addSubscriber(site, { name: 'Alma' });
  await site.board.put(`/api/admin/subscribers/${resident.id}`, { status: 'unsubscribed' });
  const standby = await ownSite({ hasAccount: false });
  await standby.stop();
  await restoreOver(standby, await makeArchive(site));

  const redaction = { words: 'Yorick Pell', reason: 'Private' };
  await created(site.board.post(`/api/admin/meeting-notes/${note.id}/redactions`, redaction));
  await site.database('content.subscribers').update({ status: 'subscribed', updatedAt: new Date() });
  const password = 'a brand new password';
  await site.board.put('/api/user/password', { currentPassword: nora.password, password });

  expect((await restoreOver(standby, await makeArchive(site))).carriedOver).toEqual([]);
  const again = await startTwin(standby);
  expect(await everythingIn(again, ['content', 'runtime'])).not.toMatch(/yorick/i);
  expect(await again.database('content.subscribers').pluck('status')).toEqual(['subscribed']);
  expect(await canSignIn(again, { ...nora, password })).toBe(true);
});

test('a damaged site is still replaced, and the operator is told what could not be kept', async () => {
  const site = await ownSite();
  const archive = await makeArchive(site);
  await site.stop();
  await withConnection(site, (database) => database.raw('drop table content.leavers'));

  expect((await restoreOver(site, archive)).carriedOver).toEqual([
    expect.stringMatching(/^Residents who unsubscribed since may be subscribed again, .*leavers/),
  ]);
});
