import { issueVoteKeys } from '../../services/content/src/governance/votes/roll/vote-keys';
import { addLot } from './lots';
import { addMeeting } from './meetings';
import { addMeetingTonight, addVote, step } from './votes';

/** What one of the votes' routes needs: a vote that has come just far enough, and a body that suits it. */
export async function prepareVote(site, key) {
  const lot = await addLot(site, { people: [{ name: `Owner ${crypto.randomUUID()}` }] });
  const vote = await addVote(site, {
    eventId: (await addMeetingTonight(site)).id,
    secret: /envelopes|paper-count/.test(key),
  });
  const json = {
    ...{ voteId: vote.id, lotId: lot.id, lotIds: [lot.id], answers: ['yes'], outcome: null },
    ...{
      holderName: 'Bo Pike',
      kind: 'general',
      datedOn: new Date(Date.now() - 86_400_000).toISOString().slice(0, 10),
    },
    questions: [{ text: 'Pave the road?', yes: 1 }],
    changes: [{ key: lot.people[0].id, isPresent: true }],
  };
  const needs = { params: { id: vote.id }, json };
  if (/admin\/votes(\/:id(\/open)?)?$/.test(key)) return needs;

  const steps = {
    'open?notify=false': /./,
    proxies: /^GET.*proxies$|revoke$/,
    'paper-ballots': /corrections$/,
    envelopes: /paper-count$/,
    rulings: /entries$/,
    close: /(paper-count|result|seal|amendments|minutes|:id\/ballots)$/,
    seal: /(amendments|minutes|:id\/ballots)$/,
  };
  for (const [name, pattern] of Object.entries(steps))
    if (pattern.test(key)) await step(site, vote, name, { ...json, text: 'The meeting is in order.' });

  [json.token] = await issueVoteKeys(site.database, vote.id, [[lot.people[0].id]]);
  if (key.endsWith('adjourn')) json.eventId = (await addMeetingTonight(site)).id;
  if (key.endsWith('minutes')) json.meetingNoteId = (await addMeeting(site)).id;
  return needs;
}
