import { fillIn, follow, open, PHONE, press, see, visit } from '@cairn/tests/browser';
import { addLot } from '@cairn/tests/lots';
import { useSiteWithMail } from '@cairn/tests/mail';
import { addOwner } from '@cairn/tests/owners';
import { addMeetingTonight, addVote, openVote, readVote, step, voteLinkIn } from '@cairn/tests/votes';
import { expect, test } from 'vitest';
import { issueVoteKeys } from '../../services/content/src/governance/votes/roll/vote-keys';

const site = useSiteWithMail();
const seat = {
  text: 'One seat',
  seats: 1,
  candidates: [{ name: 'Ira Vale', statement: 'Roads first.' }, 'Bo Pike'],
};

test.each([
  ['with no JavaScript', false],
  ['with JavaScript', true],
])(
  'an owner votes apart for two lots by a mailed link, and later finds a receipt, %s',
  async (_, javaScriptEnabled) => {
    const { person, lot } = await addOwner(site);
    const second = await addLot(site, { people: [person.id] });
    const vote = await step(
      site,
      await addVote(site, { secret: true, questions: [{ text: 'Pave?' }, seat] }),
      'open',
    );
    const link = voteLinkIn(await site.mail.arrivalAt(person.email));
    const page = await open(site, { javaScriptEnabled, viewport: PHONE, expected: [/status of 400/] });
    await (javaScriptEnabled ? visit(page, link) : page.goto(link));

    await see(page, 'It passes with more than 1/2 of the votes cast.');
    await page.getByLabel(`Lot ${second.number},`).uncheck();
    for (const label of ['Yes', 'Ira Vale', 'Bo Pike']) await page.getByLabel(label).check();
    await press(page, 'Review My Ballot');
    await see(page, 'Question 2 takes at most one name');
    await page.getByLabel('Bo Pike').uncheck();
    await press(page, 'Review My Ballot');
    await press(page, 'Change It');
    await press(page, 'Review My Ballot');
    await see(page, `This ballot for lot ${lot.number} has not been cast yet`);
    await press(page, 'Cast My Ballot');
    const receipt = await page.locator('.receipt').innerText();
    await page.waitForLoadState('networkidle');
    await page.reload();
    await see(page, receipt);

    await follow(page, `Vote for lot ${second.number}`);
    await page.getByLabel('No', { exact: true }).check();
    await press(page, 'Review My Ballot');
    await press(page, 'Cast My Ballot');
    await see(page, 'Your ballot is cast');
    await step(site, vote, 'close');
    await step(site, vote, 'seal');
    expect((await readVote(site, vote, 'result')).questions).toMatchObject([
      { yes: '1', no: '1' },
      { elected: ['Ira Vale'] },
    ]);

    await page.goto(link);
    await fillIn(page, { 'Your receipt': receipt });
    await press(page, 'Find My Ballot');
    await see(page.getByRole('status').filter({ hasText: 'Your ballot is in the list' }), 'Ira Vale');
  },
);

test('with a paper code and no JavaScript, an owner names a proxy, revokes it, votes, and replaces the ballot', async () => {
  const { person } = await addOwner(site);
  const vote = await openVote(site, { eventId: (await addMeetingTonight(site)).id, allowsReplacing: true });
  const [code] = await issueVoteKeys(site.database, vote.id, [[person.id]]);
  const page = await open(site, { javaScriptEnabled: false, viewport: PHONE });
  async function cast(answer) {
    await page.getByLabel(answer, { exact: true }).check();
    await press(page, 'Review My Ballot');
    await press(page, 'Cast My Ballot');
    await follow(page, 'Done');
  }

  await page.goto('/vote');
  await fillIn(page, { Code: code.toLowerCase().replaceAll('-', ' ') });
  await press(page, 'See My Ballot');
  await follow(page, 'Name a Proxy Instead');
  await fillIn(page, { 'Their full name': 'Wren Hale' });
  await press(page, 'Give My Proxy, Dated Today');
  await see(page, 'Wren Hale may vote for it');
  await press(page, /^Revoke This Proxy/);
  await cast('Yes');
  await follow(page, 'Replace My Ballot');
  await cast('No');

  await step(site, vote, 'close');
  expect((await readVote(site, vote, 'result')).questions).toMatchObject([{ yes: '0', no: '1' }]);
  expect(await readVote(site, vote, 'proxies')).toMatchObject([{ state: 'revoked' }]);
});
