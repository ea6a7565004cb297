import { addMember } from '@cairn/tests/board';
import { fillIn, follow, open, press, see, visit } from '@cairn/tests/browser';
import { dayFromNow } from '@cairn/tests/meeting-notices';
import { ownSite } from '@cairn/tests/site';
import { addLot } from '@cairn/tests/lots';
import {
  addMeetingTonight,
  checkIn,
  closeAndCount,
  equalLots,
  openVote,
  ownerKey,
  setRegister,
} from '@cairn/tests/votes';
import { expect, test } from 'vitest';

test('the secretary writes a vote, enters paper ballots, and takes the result to the minutes and the board', async () => {
  const site = await ownSite();
  for (const [number, name] of ['Ada Lund', 'Eli Ross', 'Nora Quill'].entries())
    await addLot(site, { number: String(number + 1), people: [{ name }] });
  await addMember(site, { name: 'Ira Vale' });
  const meeting = await addMeetingTonight(site);
  const page = await open(site, { isSignedIn: true, expected: [/status of 409/] });
  const dialog = page.locator('dialog[open]');

  await visit(page, `/admin/meetings/${meeting.id}`);
  await follow(page, 'Write a Vote');
  await fillIn(dialog, { Title: 'Annual vote', 'Quorum \\(': '2/3', 'Question 1': 'Pave the road?' });
  await press(dialog, 'Add a Question');
  await dialog.getByLabel('Rule').last().selectOption('Fill seats: most votes');
  await fillIn(dialog, {
    'Question 2': 'Who serves?',
    Seats: '2',
    'Candidate 1': 'Ira Vale',
    'Candidate 2': 'June Okoro',
  });
  await page.reload();
  await press(dialog, 'Save Draft');
  await press(page, 'Open the Vote');
  await press(dialog, 'Open the Vote');
  await see(page, 'It needs at least 2 more lots');

  await visit(page, '/admin');
  await see(page, 'Lots that have voted: 0 of 3. It needs at least 2 more lots');
  await follow(page, /^See the Vote/);
  await press(page, 'Enter Paper Ballots');
  async function enter(lot, ...marks) {
    await fillIn(dialog, { Lot: lot });
    for (const mark of marks) await dialog.getByLabel(mark, { exact: true }).check();
    await press(dialog, 'Enter Ballot');
  }
  await enter('1');
  await see(dialog, 'Question 1: say what is marked');
  await enter('1', 'Yes', 'Ira Vale', 'June Okoro');
  await see(dialog, 'You have entered 1.');
  await dialog.locator('#field-lotId:focus').waitFor();
  await enter('1', 'No', 'June Okoro');
  await see(dialog, 'Lot 1 has already voted');
  await enter('2');
  await see(dialog, 'You have entered 2.');
  await press(dialog, 'Close');

  await press(page, 'Close the Vote');
  await press(dialog, 'Close the Vote');
  await press(page, /^Settle the Tie/);
  await dialog.getByLabel('Passed').check();
  await fillIn(dialog, { 'The chair': 'The chair votes yes.' });
  await press(dialog, 'Record Ruling');
  await press(page, 'Seal the Result');
  await press(dialog, 'Seal the Result');
  await press(page, 'Add to the Minutes');
  await press(dialog, 'Add the Motions');
  await see(page, 'It is in the minutes');
  expect((await site.board.get('/api/motions')).body).toEqual(
    expect.arrayContaining([
      expect.objectContaining({
        wording: 'Pave the road?',
        outcome: 'carried',
        votesFor: 1,
        votesAgainst: 1,
      }),
      expect.objectContaining({ wording: expect.stringContaining('Elected: June Okoro, Ira Vale') }),
    ]),
  );

  await follow(page, 'Seat the Winners');
  await see(page, 'Ira Vale begins a new term');
  await see(page, 'June Okoro joins as Board Member');
  await press(page, 'Record the Election');
  await see(page, 'The new board is in place');
});

test('the tellers take a proxy and co-owners’ ballot, adjourn, count envelopes and mend a write-in', async () => {
  const site = await ownSite();
  const lots = await setRegister(site, equalLots(4));
  const [first, later] = [await addMeetingTonight(site), await addMeetingTonight(site)];
  const motion = await openVote(site, { eventId: first.id });
  const questions = [{ text: 'One seat', seats: 1, candidates: ['Ira Vale', 'Bo Pike'] }];
  const election = await openVote(site, { eventId: first.id, secret: true, questions });
  const page = await open(site, { isSignedIn: true });
  const dialog = page.locator('dialog[open]');

  await visit(page, `/admin/votes/${motion.id}?dialog=proxy`);
  await fillIn(dialog, { Lot: '2', Holder: 'Owner 1', Date: dayFromNow(-1) });
  await dialog.getByLabel('Kind').selectOption('directed');
  await dialog.getByLabel('No', { exact: true }).check();
  await press(dialog, 'Enter Proxy');
  await see(dialog, 'You have entered 1.');
  await visit(page, `/admin/votes/${motion.id}?dialog=ballot`);
  await fillIn(dialog, { Lot: '3' });
  await press(dialog, 'Its Co-owners Disagree');
  for (const [place, share, answer] of [
    [1, '60', 'Yes'],
    [2, '40', 'No'],
  ]) {
    const coOwner = dialog.getByRole('group', { name: `Co-owner ${place}` });
    await fillIn(coOwner, { 'Their share': share });
    await coOwner.getByLabel(answer, { exact: true }).check();
  }
  await press(dialog, 'Enter Ballot');
  await see(dialog, 'You have entered 1.');
  await visit(page, `/admin/votes/${motion.id}?dialog=adjourn`);
  await dialog.getByLabel('New meeting').selectOption(later.id);
  await press(dialog, 'Adjourn');
  await see(page, 'The vote is adjourned');
  await checkIn(site, motion, ownerKey(lots[0]));
  expect(await closeAndCount(site, motion)).toMatchObject({
    lotsPresent: 3,
    questions: [{ yes: '1', no: '1' }],
  });

  await visit(page, `/admin/votes/${election.id}?dialog=ballot`);
  for (const [index, lot] of ['1', '3'].entries()) {
    await fillIn(dialog, { Lot: lot });
    await press(dialog, 'Check In Envelope');
    await see(dialog, `You have entered ${index + 1}.`);
  }
  await press(dialog, 'Close');
  await press(page, 'Close the Vote');
  await see(dialog, 'That leaves out 1 lot.');
  await see(dialog, 'may show how a lot voted');
  await press(dialog, 'Close the Vote');
  await press(page, 'Count the Envelopes');
  await press(dialog, 'Add a Write-in');
  await fillIn(dialog, {
    Ira: '1',
    'Bo Pike': '0',
    Spoiled: '0',
    'Ballots with': '2',
    'Write-in 1': 'I. Vale',
    'Votes for': '1',
  });
  await press(dialog, 'Enter the Count');
  await press(page, /^Merge Write-ins/);
  await dialog.getByLabel('I. Vale').check();
  await fillIn(dialog, { 'Count for': 'Ira Vale', 'The chair': 'It is the same person.' });
  await press(dialog, 'Record Ruling');
  await see(page, 'Elected: Ira Vale');
  await press(page, /^Take Back Rulings/);
  await fillIn(dialog, { 'The chair': 'It is her cousin.' });
  await press(dialog, 'Record Ruling');
  await see(page, 'Tied: Ira Vale and I. Vale');
});
