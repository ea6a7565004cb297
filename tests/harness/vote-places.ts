import { addLot } from './lots';
import { dayFromNow } from './meeting-notices';
import { addVote, openVote, step } from './votes';

/** A vote in each state. `words` is as in one-of-each.ts. */
export async function addVotes(site, words, { meeting }) {
  const addOwned = () =>
    addLot(site, { people: [{ name: `Owner ${crypto.randomUUID()}`, ...words({ name: 200 }) }] });
  const [first, second, third, excluded] = [
    await addOwned(),
    await addOwned(),
    await addOwned(),
    await addLot(site),
  ];
  // Ballots hold a candidate's name, so redaction leaves it alone, as it does an account's.
  const { firstName = 'Ira Vale' } = words({ firstName: 100 });
  const fields = {
    ...words({ title: 255, description: 900 }),
    eventId: meeting.id,
    quorum: '1/1000',
    exclusions: [{ lotId: excluded.id, reason: 'The association owns it', ...words({ reason: 500 }) }],
    questions: [
      { text: 'Pave the road?', ...words({ text: 900 }) },
      { text: 'Who joins the board?', candidates: [{ name: firstName, ...words({ statement: 900 }) }] },
    ],
  };
  const proxy = { holderName: 'Bo Pike', datedOn: dayFromNow(-1) };

  async function takeThrough(steps, more) {
    const vote = await openVote(site, { ...fields, ...more });
    await step(site, vote, 'paper-ballots', { lotId: first.id, answers: ['yes', [firstName]] });
    await step(site, vote, 'paper-ballots', { lotId: second.id, answers: ['no', ['Pat Lee']] });
    await step(site, vote, 'proxies', { lotId: third.id, ...proxy });
    await step(site, vote, 'proxies', {
      lotId: third.id,
      ...proxy,
      holderName: 'Cy Fern',
      ...words({ holderName: 255 }),
    });
    await step(site, vote, 'rulings', { text: 'The meeting is in order.', ...words({ text: 900 }) });
    for (const name of steps) await step(site, vote, name);
    return vote;
  }
  return {
    votes: {
      draft: await addVote(site, fields),
      open: await takeThrough([]),
      closed: await takeThrough(['close'], { secret: true }),
      sealed: await takeThrough(['close', 'seal']),
      lotNumber: third.number,
    },
  };
}
