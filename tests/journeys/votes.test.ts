import { addMember } from '@cairn/tests/board';
import { fillIn, follow, open, press, see, visit } from '@cairn/tests/browser';
import { ownSite } from '@cairn/tests/site';
import { addLot } from '@cairn/tests/lots';
import { addMeetingTonight } from '@cairn/tests/votes';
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
