import { addAlert } from '@cairn/tests/alerts';
import { makeArchive, restoreOver } from '@cairn/tests/backups';
import { allJobsDone } from '@cairn/tests/jobs';
import {
  ACCOUNT,
  addPushPhone,
  addTexter,
  getReport,
  openPushService,
  openTwilio,
  postSigned,
  toNumber,
} from '@cairn/tests/phones';
import { nora, ownSite, startTwin } from '@cairn/tests/site';
import { expect, onTestFinished, test } from 'vitest';

test('a restore sends no text, call or push again, and keeps a later STOP and the saved Twilio details', async () => {
  const [twilio, push] = [await openTwilio(), await openPushService()];
  onTestFinished(() => Promise.all([twilio.stop(), push.stop()]));
  const settings = { TWILIO_API_URL: twilio.url, PUSH_SERVICE_URL: push.url };
  const site = Object.assign(await ownSite({ settings }), { push });
  await site.stopWorkers();
  await site.board.put('/api/admin/text-settings', ACCOUNT);
  expect(JSON.stringify(await site.database('content.text_settings'))).not.toContain(ACCOUNT.authToken);
  for (const last of [1, 2, 3]) await addTexter(site, last, { isLandline: last === 3 });
  await addPushPhone(site);
  const alert = await addAlert(site, { notify: true });
  const archive = await makeArchive(site);
  await postSigned(`${site.url}/api/twilio/messages`, { From: toNumber(2), Body: 'STOP' });
  await site.stop();

  await restoreOver(site, archive);
  const restored = await startTwin(site, settings);
  await restored.board.post('/api/login', nora);
  await restored.board.put(`/api/admin/announcements/${alert.id}`, { title: 'Corrected' });
  await addAlert(restored, { title: 'New', notify: true });
  await allJobsDone(restored);

  expect((await getReport(restored, alert)).text.counts).toMatchObject({ unknown: 2, sent: 0 });
  expect(twilio.texts).toMatchObject([{ To: toNumber(1), Body: expect.stringContaining('New') }]);
  expect(twilio.calls).toMatchObject([{ To: toNumber(3), Twiml: expect.stringContaining('New') }]);
  expect(push.received).toMatchObject([{ title: 'New' }]);
});
