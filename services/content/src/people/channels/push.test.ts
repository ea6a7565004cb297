import { createECDH } from 'node:crypto';
import { addAlert, clearAlert, updateAlert } from '@cairn/tests/alerts';
import { addAnnouncement, hoursFromNow } from '@cairn/tests/factories';
import { allJobsDone, retryNow } from '@cairn/tests/jobs';
import { addPushPhone, addTexter, decryptPush, getReport, useSiteWithPhones } from '@cairn/tests/phones';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { isPushService } from '../push/push-services';

const site = useSiteWithPhones();
beforeAll(() => site.board.put('/api/admin/settings', { neighbourhoods: ['Ridge', 'Creek'] }));

const titles = ({ received }) => received.map(({ title }) => title);
const post = (fields) => addAlert(site, { notify: true, ...fields }).finally(() => allJobsDone(site));

test('the tests’ push service opens the example of RFC 8291', () => {
  const curve = createECDH('prime256v1');
  curve.setPrivateKey('q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94', 'base64url');
  const body =
    'DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN';
  const auth = Buffer.from('BTBZMqHH6r4Tts7J_aSIgg', 'base64url');
  expect(decryptPush(Buffer.from(body, 'base64url'), { curve, auth })).toBe(
    'When I grow up, I want to be a watermelon',
  );
});

test('an alert reaches the phones of its neighborhoods once, and its all-clear replaces it', async () => {
  const [all, ridge, creek] = await Promise.all(
    [[], ['Ridge'], ['Creek']].map((neighbourhoods) => addPushPhone(site, { neighbourhoods })),
  );
  const alert = await post({ neighbourhoods: ['Ridge'], content: '🔥'.repeat(5000) });
  expect([all, ridge, creek].map(titles)).toEqual([['Pass closed'], ['Pass closed'], []]);

  await site.board.put(`/api/admin/announcements/${alert.id}`, { neighbourhoods: ['Ridge', 'Creek'] });
  await updateAlert(site, alert, 'Not sent.');
  await allJobsDone(site);
  await updateAlert(site, alert, 'One lane.', { notify: true });
  await allJobsDone(site);
  await clearAlert(site, alert);
  await allJobsDone(site);

  const same = { tag: alert.id, topic: alert.id.replaceAll('-', ''), urgency: 'high', path: '/status' };
  for (const { received } of [all, ridge, creek])
    expect(received).toMatchObject([
      { ...same, title: 'Pass closed', silent: false },
      { ...same, title: 'Update: Pass closed', body: 'For Ridge and Creek: One lane.', silent: false },
      { ...same, title: 'All clear: Pass closed', silent: true },
    ]);
  expect(await getReport(site, alert)).toEqual({
    mail: expect.anything(),
    push: expect.objectContaining({ counts: expect.objectContaining({ sent: 3 }) }),
  });
});

test.each([
  [{ neighbourhoods: ['Creek'] }, 'All clear: Pass closed', 'Gate code'],
  [{ visibility: 'owners' }, 'All clear', 'The alert that you got earlier is over.'],
])('whoever got an alert gets its all-clear after the change %j', async (changes, title, words) => {
  const neighbourhoods = ['Ridge'];
  const phone = await addPushPhone(site, { neighbourhoods });
  await addTexter(site, 1, { neighbourhoods, email: 'texter@example.org' });
  const alert = await post({ neighbourhoods });
  await site.board.put(`/api/admin/announcements/${alert.id}`, changes);
  await clearAlert(site, alert, { text: 'Gate code', notify: true });
  await allJobsDone(site);

  expect(phone.received).toMatchObject([{}, { title, tag: alert.id, body: expect.stringContaining(words) }]);
  expect(site.twilio.texts).toMatchObject([{}, { Body: expect.stringContaining(words) }]);
  expect(site.mail.received).toMatchObject([{}, { subject: title }]);
});

test('an alert that is taken down is withdrawn from phones, and returns if it is put back', async () => {
  const phone = await addPushPhone(site);
  const { id } = await post();
  for (const isPublished of [false, true]) {
    await site.board.put(`/api/admin/announcements/${id}`, { isPublished });
    await allJobsDone(site);
  }
  await site.board.delete(`/api/admin/announcements/${id}`);
  await allJobsDone(site);
  const pair = [
    { title: 'Pass closed', tag: id },
    { title: 'This alert was withdrawn', tag: id, silent: true },
  ];
  expect(phone.received).toMatchObject([...pair, ...pair]);
});

test('phones get no ordinary news, no unsent alert, and nothing that is for owners or the board', async () => {
  const phone = await addPushPhone(site);
  await addAnnouncement(site, { notify: true });
  await clearAlert(site, await addAlert(site));
  for (const visibility of ['owners', 'board']) {
    const alert = await post({ visibility });
    await updateAlert(site, alert, 'Private.', { notify: true });
    await clearAlert(site, alert, { notify: true });
  }
  await allJobsDone(site);
  expect(phone.received).toEqual([]);
});

test('a push waits out an outage, unless its alert has been hidden or grown old meanwhile', async () => {
  const phone = await addPushPhone(site);
  site.push.failWith = 503;
  onTestFinished(() => void (site.push.failWith = undefined));
  const alerts = [];
  for (const title of ['Kept', 'Hidden', 'Old'])
    alerts.push(await addAlert(site, { title, notify: true, expiresAt: hoursFromNow(1) }));
  const [, hidden, old] = alerts;
  for (const alert of alerts)
    await expect.poll(async () => (await getReport(site, alert)).push.trouble).toMatch('503');

  await site.board.put(`/api/admin/announcements/${hidden.id}`, { visibility: 'owners' });
  await site
    .database('content.mailings')
    .where({ recordId: old.id })
    .update({ createdAt: hoursFromNow(-5) });
  await site
    .database('content.announcements')
    .where({ id: old.id })
    .update({ updatedAt: hoursFromNow(-5) });
  site.push.failWith = undefined;
  await retryNow(site);
  await allJobsDone(site);

  expect(titles(phone)).toEqual(['Kept']);
  expect(phone.received[0].ttl).toBeLessThanOrEqual(3600);
  expect((await getReport(site, old)).push.counts).toMatchObject({ expired: 1 });
});

test('a phone that leaves, or that its service says is gone, is forgotten, and a renewed one keeps its choice', async () => {
  const [left, gone, old] = [
    await addPushPhone(site),
    await addPushPhone(site),
    await addPushPhone(site, { neighbourhoods: ['Ridge'] }),
  ];
  const renewed = await addPushPhone(site, { replaces: old.subscription.endpoint });
  await site.visitor.post('/api/push-subscriptions/remove', left.subscription);
  gone.isGone = true;
  await post();

  const check = async ({ subscription }) =>
    (await site.visitor.post('/api/push-subscriptions/check', subscription)).body;
  for (const phone of [left, gone, old]) expect(await check(phone)).toMatchObject({ isOn: false });
  expect(await check(renewed)).toEqual({ isOn: true, neighbourhoods: ['Ridge'] });
  expect(site.push.received).toEqual(renewed.received);
});

test('a subscription needs a known service, real keys and known neighborhoods, and their number is bounded', async () => {
  const { subscription } = site.push.addPhone();
  const subscribe = (changes) =>
    site.visitor.post('/api/push-subscriptions', { ...subscription, ...changes });
  for (const changes of [
    { endpoint: `${site.url}/push` },
    { keys: { ...subscription.keys, p256dh: `BA${'A'.repeat(85)}` } },
    { keys: { ...subscription.keys, auth: 'short' } },
    { neighbourhoods: ['Nowhere'] },
  ])
    expect(Object.keys((await subscribe(changes)).body.fields)).toEqual(Object.keys(changes));

  await site.database.raw(
    `insert into content.push_subscriptions (endpoint, p256dh, auth) select n, '', '' from generate_series(1, 20000) n`,
  );
  expect((await subscribe()).status).toBe(429);
});

test.each([
  ['https://fcm.googleapis.com/fcm/send/a', true],
  ['https://web.push.apple.com/a', true],
  ['https://updates.push.services.mozilla.com/wpush/v2/a', true],
  ['https://wns2-by3p.notify.windows.com/w/?token=a', true],
  ['http://fcm.googleapis.com/a', false],
  ['https://fcm.googleapis.com:8443/a', false],
  ['https://fcm.googleapis.com.example.org/a', false],
  ['https://fcm.googleapis.com@example.org/a', false],
  ['https://example.org/web.push.apple.com', false],
])('by default, %s is a push service: %s', (endpoint, isAllowed) =>
  expect(isPushService(endpoint)).toBe(isAllowed),
);
