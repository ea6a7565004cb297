import { GetObjectCommand, ListObjectsV2Command, PutObjectCommand, S3Client } from '@aws-sdk/client-s3';
import { inject } from 'vitest';
import { jobsDone } from './jobs';
import { nora } from './site';

export const OFFSITE = '/api/admin/offsite-backups';

/** The run's own bucket, as the form takes it. Each recovery key has its own folder there. */
export function toBucketDetails(settings = inject('s3Settings')) {
  return {
    endpoint: settings.S3_ENDPOINT,
    bucket: settings.S3_BUCKET,
    accessKeyId: settings.S3_ACCESS_KEY_ID,
    secretAccessKey: settings.S3_SECRET_ACCESS_KEY,
  };
}

/** The bucket as its owner sees it at the provider. */
export function openBucket({ endpoint, bucket: Bucket, ...credentials } = toBucketDetails()) {
  const client = new S3Client({ endpoint, region: 'us-east-1', credentials, forcePathStyle: true });
  return {
    client,
    put: (Key, Body) => client.send(new PutObjectCommand({ Bucket, Key, Body })),
    get: async (Key) =>
      Buffer.from(
        await (await client.send(new GetObjectCommand({ Bucket, Key }))).Body.transformToByteArray(),
      ),
    async list(Prefix) {
      const { Contents = [] } = await client.send(new ListObjectsV2Command({ Bucket, Prefix }));
      return Contents.map(({ Key }) => Key);
    },
  };
}

export const readOffsite = async ({ board }) => (await board.get(OFFSITE)).body;

export const testBucket = ({ board }, details = toBucketDetails()) =>
  board.post(`${OFFSITE}/check`, { ...details, currentPassword: nora.password });

/** Does both steps of the form, and answers the recovery sheet. The first copy is then on its way. */
export async function makeSheet(site, details = toBucketDetails()) {
  const { body: key } = await testBucket(site, details);
  const { updatedAt } = (await readOffsite(site)).saved ?? {};
  const body = { ...details, recipient: key.recipient, currentPassword: nora.password, updatedAt };
  const answer = await site.board.put(OFFSITE, body);
  if (answer.status !== 204) throw new Error(JSON.stringify([key, answer.body]));
  return { ...details, ...key };
}

/** The same, and waits for the first copy. */
export async function setUpOffsite(site, details) {
  const sheet = await makeSheet(site, details);
  await jobsDone(site, 'backup.make');
  return sheet;
}

export async function backUpNow(site) {
  await site.board.post('/api/admin/backups');
  await jobsDone(site, 'backup.make');
  return readOffsite(site);
}

export async function verifyNow(site) {
  await site.board.post('/api/admin/backups/verify');
  await jobsDone(site, 'backup.verify');
  return readOffsite(site);
}

/** Saved settings that are turned off, as after a restore, so that no job connects anywhere. */
export const addPausedOffsite = ({ database }, bucket = 'ridge-backups') =>
  database('documents.offsite_settings')
    .insert({
      endpoint: 'https://s3.example.org',
      region: 'us-east-1',
      bucket,
      accessKeyId: 'EXAMPLE',
      encryptedSecret: '',
      recipient: 'age1example',
      isOn: false,
    })
    .onConflict('id')
    .merge();
