import { setTimeout as sleep } from 'node:timers/promises';
import { createLog, openDatabase } from '@cairn/runtime';
import pLimit from 'p-limit';
import { expect, onTestFinished, test } from 'vitest';
import { issueVoteKeys } from '../../services/content/src/governance/votes/roll/vote-keys';
import { createClient } from '../harness/client';
import {
  closeAndCount,
  equalLots,
  openVote,
  ownerKey,
  setRegister,
  step,
  voteOnline,
} from '../harness/votes';
import { startApart, useSite } from './sites';

const LOTS = 2000;
const site = useSite(startApart, {});

test('2,000 lots cast secret ballots within a minute while content is killed, and each is counted once', async () => {
  const database = openDatabase(site.databaseUrl(), createLog('silent'));
  onTestFinished(() => database.destroy());
  const lots = await setRegister({ ...site, database }, equalLots(LOTS));
  const questions = [
    { text: 'Pave?' },
    { text: 'Two seats', seats: 2, candidates: ['Ira Vale', 'Bo Pike', 'Ada Lund'] },
  ];
  const vote = await openVote(site, { secret: true, questions });
  const codes = await issueVoteKeys(
    database,
    vote.id,
    lots.map((lot) => [ownerKey(lot)]),
  );

  const receipts = [];
  let [failures, outage] = [0, undefined];
  /** As an owner does, it sends the same form again until it is told that the ballot is cast. */
  async function cast(lot, index) {
    const phone = createClient(site.gateway[0].url, {
      'X-Forwarded-For': `10.1.${index >> 8}.${index & 255}`,
    });
    const form = { token: codes[index], attempt: crypto.randomUUID() };
    for (;;) {
      const { status, body } = await voteOnline(
        phone,
        vote,
        [lot],
        [index % 4 ? 'yes' : 'no', ['Ira Vale', 'Bo Pike']],
        form,
      );
      if (status === 201) return receipts.push(body[0].receipt);
      expect(status).toBe(503);
      failures += 1;
      await sleep(250);
    }
  }

  const began = Date.now();
  await pLimit(40).map(lots, async (lot, index) => {
    if ((await cast(lot, index)) === LOTS / 4) outage = site.content[0].kill().then(site.content[0].start);
  });
  const seconds = (Date.now() - began) / 1000;
  await outage;
  console.log(`${LOTS} ballots took ${seconds} s, with ${failures} tries that failed`);

  const result = await closeAndCount(site, vote);
  expect(result).toMatchObject({
    lotsVoted: LOTS,
    questions: [{ yes: '1500', no: '500' }, { cast: '2000' }],
  });
  await step(site, vote, 'seal');
  const published = (await site.board.get(`/api/votes/${vote.id}/ballots`)).text.match(
    /^\w{4}-\w{4}-\w{4}/gm,
  );
  expect(published).toEqual(receipts.sort());
  expect(failures).toBeGreaterThan(0);
  expect(seconds).toBeLessThan(60);
}, 300_000);
