import { doorScanPath } from '@cairn/contracts';
import { signInWith } from '@cairn/tests/accounts';
import { arriveAt, fillIn, open, PHONE, press, see, visit } from '@cairn/tests/browser';
import { ownSite } from '@cairn/tests/site';
import { addMeetingTonight, openVote, readVote, setRegister, step } from '@cairn/tests/votes';
import { expect, test } from 'vitest';

const expected = [/Failed to load resource/];
const listKept = (page) => page.evaluate(() => Object.keys(localStorage));

test('two volunteers check people in, and a dropped signal loses and doubles nothing', async () => {
  const site = await ownSite();
  const lots = await setRegister(
    site,
    ['José Vale', 'June Okoro', 'Eli Ross', 'Nora Quill'].map((owner) => ({ owner })),
  );
  const vote = await openVote(site, { quorum: '1/2', eventId: (await addMeetingTonight(site)).id });
  const openPhone = async () =>
    open(site, { isSignedIn: await signInWith(site, 'door'), viewport: PHONE, expected });
  const [one, other] = [await openPhone(), await openPhone()];

  await visit(one, '/admin');
  await arriveAt(one, `/admin/door/${vote.id}`);
  await fillIn(one, { 'Name, lot or address': 'vale jose' });
  await see(one, '2 more lots needed');
  // The server gets this one, and its answer is lost.
  await one.route('**/check-ins', async (route) => {
    await route.fetch();
    await route.abort();
  });
  await press(one, /^Check In.*José/);
  await see(one, /No connection.*1 change is waiting/);
  await one.reload();
  await see(one, /No connection.*1 change is waiting/);

  await visit(other, doorScanPath([lots[1].id]));
  await see(other, 'From the scanned code');
  expect(await other.locator('.door-person').count()).toBe(1);
  await press(other, /^Check In.*June/);
  await see(other, 'Quorum reached');
  await press(other, 'Clear');
  await press(other, /^Check Out.*José/);
  await see(other, '1 more lot needed');

  // The first phone's repeat is older than that, and does not undo it.
  await one.unrouteAll({ behavior: 'wait' });
  await see(one, 'Nothing is waiting');
  await one.getByRole('button', { name: /^Check Out.*June/ }).waitFor();
  expect((await readVote(site, vote, 'turnout')).lotsPresent).toBe(1);

  await one.context().setOffline(true);
  await press(one, /^Check In.*Eli/);
  await see(one, /No connection.*1 change is waiting/);
  await visit(other, '/logout');
  expect(await listKept(other)).toHaveLength(1);
  await press(other.locator('main'), 'Sign out');
  await arriveAt(other, '/');
  expect(await listKept(other)).toEqual([]);

  await step(site, vote, 'close');
  await one.context().setOffline(false);
  await see(one, /This vote has closed.*Tell the chair/);
  await see(one, 'The door is not open');
  await visit(one, '/admin/door');
  await see(one, 'Eli Ross: checked in');
  await press(one, 'I Have Told the Chair');
  expect(await listKept(one)).toEqual([]);
});
