// Each of these holds the site at a known point, so that a fault falls there and not by luck.
import { readdir, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import pg from 'pg';
import { expect, onTestFinished } from 'vitest';

const HALF_BYTES = 1_000_000;

async function connect(site) {
  const client = new pg.Client(await site.databaseUrl()).on('error', () => undefined);
  await client.connect();
  return client;
}

export async function onDatabase(site, sql) {
  const client = await connect(site);
  return (await client.query(sql).finally(() => client.end())).rows;
}

export async function spooled({ dataDir }) {
  const folder = join(dataDir, 'incoming');
  return (await readdir(folder).catch(() => [])).map((name) => join(folder, name));
}

/** Spares the minutes for which a killed upload cannot be told from a slow one. */
export async function ageLeftovers(site) {
  const longAgo = new Date(Date.now() - 900_000);
  const leftovers = await spooled(site);
  expect(leftovers).not.toEqual([]);
  for (const path of leftovers) await utimes(path, longAgo, longAgo);
}

/** A message has changed its table and not yet committed. Answers the function that lets it go on. */
export async function midWrite({ site }) {
  const client = await connect(site);
  onTestFinished(() => client.end());
  await client.query('begin; lock table runtime.history in exclusive mode');
  const halfDone = `select from pg_locks held join pg_locks wanted using (pid)
    where held.relation = 'content.requests'::regclass and not wanted.granted`;
  await expect.poll(async () => (await client.query(halfDone)).rowCount).toBeGreaterThan(0);
  return () => client.end();
}

/** A worker waits for the mail server's answer to this step. Answers the function that gives it. */
export async function midSend({ site: { mail } }, step) {
  const answer = mail.holdAnswers(step);
  onTestFinished(answer);
  await expect.poll(() => mail.keptWaiting).toBeGreaterThan(0);
  return answer;
}

/** Takes away the workers, or both their stores. Only mail that had arrived and was not recorded may then come twice. */
export async function cutOffSender(crowd, cut) {
  const { site, ledger } = crowd;
  const recorded = await onDatabase(site, `select subject from content.messages where outcome = 'sent'`);
  await cut();
  await crowd.triesEverything();
  for (const { subject } of site.mail.received) ledger.mayComeTwice.add(subject);
  for (const { subject } of recorded) ledger.mayComeTwice.delete(subject);
}

/** Half of a file has reached the site's disk. Answers the function that sends the rest and gives the answer. */
export async function midUpload({ site, ledger, beginUpload }) {
  const upload = await beginUpload(2 * HALF_BYTES);
  const body = new PassThrough();
  onTestFinished(() => void body.destroy());
  const sending = site.board.send('PUT', upload.uploadURL, { body }).catch(() => ({ status: 0 }));
  body.write(upload.bytes.subarray(0, HALF_BYTES));
  const getSize = (path) =>
    stat(path).then(
      ({ size }) => size,
      () => 0,
    );
  await expect.poll(async () => Promise.all((await spooled(site)).map(getSize))).toContain(HALF_BYTES);

  return async () => {
    body.end(upload.bytes.subarray(HALF_BYTES));
    const answer = await ledger.waitFor('The rest of an upload', sending);
    upload.isStored = answer.status === 200;
    return answer;
  };
}

/** A resident has begun a file too large for any buffer. Answers the function that reads on, and gives the status. */
export async function midDownload({ site, project, ledger, beginUpload }) {
  const { uploadURL, objectPath, bytes } = await beginUpload(50 * HALF_BYTES);
  await site.board.send('PUT', uploadURL, { body: bytes });
  await site.board.post(`/api/projects/${project.id}/documents`, { objectPath });
  const response = await fetch(`${site.gateway[0].url}/documents/${objectPath}`);
  expect(response.status).toBe(200);
  const readOn = () => response.arrayBuffer().then(() => response);
  return async () => (await ledger.waitFor('The rest of a download', readOn())).status;
}
