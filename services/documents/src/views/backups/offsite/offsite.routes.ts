import { text } from 'node:stream/consumers';
import { ApiError, badInput, type BucketFields, type offsiteRoutes } from '@cairn/contracts';
import {
  holdLock,
  isJobWaiting,
  refuseStale,
  toSentence,
  write,
  type Database,
  type Handlers,
  type RoutesOf,
  type Runtime,
} from '@cairn/runtime';
import pTimeout from 'p-timeout';
import { findRegion, withBucket } from './bucket';
import { explainBucketError } from './bucket-advice';
import {
  createOffsiteStore,
  encryptSecret,
  findOffsiteRow,
  offsiteSettings,
  OUTCOMES,
} from './offsite.store';
import { createEncrypter, createRecoveryKey, toFolder } from './recovery-key';

const TEST_DEADLINE_MS = 15_000;
const SAMPLE = 'Cairn wrote this to test the bucket. It is safe to delete.';

/** Does all that a backup and a restore will: lists, writes in parts, reads and deletes. */
async function testBucket(details: BucketFields, folder: string) {
  const key = `${folder}/test.txt`;
  const ending = new AbortController();
  const testing = withBucket(details, ending.signal, async (bucket) => {
    await bucket.list(`${folder}/`);
    await bucket.upload(key, [Buffer.from(SAMPLE)]);
    const copy = await text(bucket.download(key, SAMPLE.length)).finally(() => bucket.remove(key));
    if (copy !== SAMPLE) throw new Error('A file came back changed');
  });
  try {
    await pTimeout(testing, { milliseconds: TEST_DEADLINE_MS });
  } catch (error) {
    const advice = explainBucketError(error);
    if (advice?.field) throw badInput({ [advice.field]: advice.text });
    throw new ApiError(400, advice?.text ?? `The bucket did not pass its test. ${toSentence(error)}`);
  } finally {
    ending.abort();
  }
}

const forgetBucketOutcomes = (transaction: Database) =>
  transaction(OUTCOMES).whereIn('name', ['upload', 'checksum']).delete();

export function offsiteHandlers({
  config,
  database,
}: Runtime): Handlers<keyof typeof offsiteRoutes & RoutesOf<'documents'>> {
  const store = createOffsiteStore(config, database);

  return {
    'GET /api/admin/offsite-backups': () => store.getStatus(),

    'GET /internal/offsite-backups': () => store.getStatus(),

    async 'POST /internal/offsite-backups/check'({ body }) {
      const key = await createRecoveryKey();
      const folder = toFolder(key.recipient);
      await testBucket(body, folder);
      return { ...key, folder, region: findRegion(body) };
    },

    async 'PUT /internal/offsite-backups'({ caller, body }) {
      const { endpoint, bucket, accessKeyId, recipient, updatedAt } = body;
      await createEncrypter(recipient).catch(() => {
        throw badInput({ recipient: 'Recipient must be an age public key' });
      });
      const values = {
        ...{ endpoint, bucket, accessKeyId, recipient, region: findRegion(body), isOn: true },
        encryptedSecret: encryptSecret(config.secret, body),
        siteUrl: config.isPublicUrlSet ? config.publicUrl : null,
      };
      await write(database, caller, async ({ transaction, create, update, emit }) => {
        await holdLock(transaction, 'off-site settings');
        const before = await findOffsiteRow(transaction);
        // Another key would leave someone holding a sheet that opens nothing. The same key is a second try.
        if (before && before.recipient !== recipient) refuseStale(before, updatedAt ?? '');
        const { id } = await (before
          ? update(offsiteSettings, { where: { id: before.id }, set: values })
          : create(offsiteSettings, values));
        await forgetBucketOutcomes(transaction);
        await emit('backup.make', id);
      });
    },

    'DELETE /api/admin/offsite-backups': ({ caller }) =>
      write(database, caller, async ({ transaction, erase }) => {
        await erase(offsiteSettings, { id: 'offsite' });
        await forgetBucketOutcomes(transaction);
      }),

    'POST /api/admin/backups/verify': ({ caller }) =>
      write(database, caller, async ({ transaction, emit }) => {
        if (!(await isJobWaiting(transaction, 'backup.verify'))) await emit('backup.verify', caller.actor.id);
      }),
  };
}
