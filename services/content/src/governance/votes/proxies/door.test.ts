import { signInWith } from '@cairn/tests/accounts';
import { useSite } from '@cairn/tests/site';
import {
  addMeetingTonight,
  equalLots,
  openVote,
  ownerKey,
  setRegister,
  step,
  votePath,
} from '@cairn/tests/votes';
import { hoursFromNow } from '@cairn/tests/factories';
import { expect, test } from 'vitest';

const site = useSite();

test('a check-in that arrives after an adjournment is not counted at the next meeting', async () => {
  const [lot] = await setRegister(site, equalLots(2));
  const vote = await openVote(site, { eventId: (await addMeetingTonight(site)).id });
  const phone = await signInWith(site, 'door');
  const { meetingId } = (await phone.get(votePath(vote, 'door'))).body;
  await step(site, vote, 'adjourn', {
    eventId: (await addMeetingTonight(site, { eventDate: hoursFromNow(200) })).id,
  });

  const changes = [{ key: ownerKey(lot), isPresent: true }];
  expect((await phone.post(votePath(vote, 'check-ins'), { meetingId, changes })).status).toBe(409);
  expect((await phone.get(votePath(vote, 'turnout'))).body.lotsPresent).toBe(0);
});

test('a volunteer gets no names from a vote that has no meeting', async () => {
  await setRegister(site, equalLots(1));
  const phone = await signInWith(site, 'door');
  expect((await phone.get(votePath(await openVote(site), 'door'))).status).toBe(409);
});
