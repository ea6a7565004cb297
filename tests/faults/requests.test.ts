import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { expect, test } from 'vitest';
import { asking, getRequest, listRequests, newVisitor, sendAttachment } from '../harness/requests';
import { nora } from '../harness/site';
import { newPdf } from './errands';
import { midSend, midWrite, onDatabase } from './moments';
import { startApart, useSite } from './sites';

const RESIDENTS = 12;
const site = useSite(startApart, {});

/** Tries again after each failure, as a person would. */
async function persist(send) {
  for (;;) {
    const answer = await send().catch(() => ({ status: 503 }));
    if (answer.status !== 503) return answer;
    await sleep(300);
  }
}

async function ask() {
  const [visitor, bytes] = [newVisitor(site), newPdf(50_000)];
  const { body: file } = await persist(() => sendAttachment(visitor, 'map.pdf', bytes));
  const fields = asking({ files: [file.key] });
  const { status, body } = await persist(() => visitor.post('/api/requests', fields));
  expect(status).toBe(201);
  return { ...body, email: fields.email, bytes };
}

const askMany = (count) => Promise.all(Array.from({ length: count }, ask));

async function killAndStart(replica, release) {
  await replica.kill();
  await release?.();
  await replica.start();
}

test('killing content, documents and the worker, and wiping Redis, loses and doubles no request, file, link or reply', async () => {
  const [content, documents, worker] = [site.content[0], site.documents[0], site.workers[0]];
  const [earlier] = await Promise.all([askMany(RESIDENTS / 2), killAndStart(documents)]);
  const holding = midWrite({ site });
  await expect
    .poll(() =>
      onDatabase(
        site,
        `select from pg_locks where mode = 'ExclusiveLock' and relation = 'runtime.history'::regclass`,
      ),
    )
    .toHaveLength(1);
  const [later] = await Promise.all([
    askMany(RESIDENTS / 2),
    holding.then((release) => killAndStart(content, release)),
  ]);

  const asked = [...earlier, ...later];
  const requests = await listRequests(site);
  expect(requests.map(({ number }) => number).sort()).toEqual(asked.map(({ number }) => number).sort());
  for (const request of requests) {
    const [{ key }] = (await getRequest(site, request)).messages[0].files;
    const { bytes } = asked.find(({ number }) => number === request.number);
    expect((await site.board.get(`/api/attachments/${key}`)).bytes.equals(bytes)).toBe(true);
    await site.board.post(`/api/admin/requests/${requests[0].id}/merge`, { duplicateId: request.id });
  }

  const sending = midSend({ site }, 'mail');
  await site.board.post(`/api/admin/requests/${requests[0].id}/replies`, {
    text: 'Filled.',
    status: 'closed',
  });
  const release = await sending;
  await killAndStart(worker, async () => {
    const redis = new Redis(site.redis.url);
    await redis.flushall().finally(() => redis.disconnect());
    release();
  });
  await expect
    .poll(() => onDatabase(site, 'select from content.messages where outcome is null'), { timeout: 60_000 })
    .toEqual([]);

  // What was on its way at the kill may come twice, but with one Message-ID.
  const countMails = (address) =>
    new Set(
      site.mail.received
        .filter(({ envelope }) => envelope.to[0] === address)
        .map(({ messageId }) => messageId),
    ).size;
  expect([nora.email, ...asked.map(({ email }) => email)].map(countMails)).toEqual([
    RESIDENTS,
    ...asked.map(() => 2),
  ]);
});
