import { join } from 'node:path';
import { OFFSITE_MONTHS_KEPT, type Backup } from '@cairn/contracts';
import {
  createOffsiteStore,
  explainBucketError,
  listBackups,
  withBucket,
  type Bucket,
  type CopyRow,
  type Destination,
  type Problem,
} from '@cairn/documents/jobs';
import { toSentence, withLock, type Runtime, type Schema } from '@cairn/runtime';
import { isSame, measure } from './archive';
import { encryptArchive } from './encryption';
import { findNewest, listExpired } from './retention';
import { computeDigest, verifyArchive } from './verify';

const toProblem = (lead: string, error: unknown): Problem => ({
  problem: [lead, explainBucketError(error)?.text].filter(Boolean).join(' '),
  detail: toSentence(error),
});

const toKey = ({ folder }: Destination, name: string) => `${folder}/${name}.age`;

/** The copies in the bucket that the board chose. */
export function createOffsiteCopies({ config, database, log }: Runtime, signal: AbortSignal) {
  const store = createOffsiteStore(config, database);

  async function upload(bucket: Bucket, to: Destination, key: string, backup: Backup) {
    const { createdAt, isComplete, name } = backup;
    // Listed first, so that an object is never left that this site does not know to be its own.
    await store
      .copiesIn(to)
      .insert({ endpoint: to.endpoint, bucket: to.bucket, key, createdAt, isComplete })
      .onConflict()
      .ignore();
    const { bytes, digest } = measure(
      await encryptArchive(config, join(config.backupDir, name), to.recipient),
    );
    await bucket.upload(key, bytes);
    const sent = digest();
    if ((await bucket.getSize(key)) !== sent.size) throw new Error('The bucket did not keep the whole copy');
    await store
      .copiesIn(to)
      .where({ key })
      .update({ ...sent, sentAt: new Date().toISOString() });
  }

  async function thin(bucket: Bucket, to: Destination, { createdAt }: Backup) {
    // While the newest backups cannot be trusted, the older ones are all that there is.
    for (const name of ['restore', 'checksum'] as const) {
      const outcome = await store.findOutcome(name);
      if (outcome?.problem && !outcome.isPartial) return;
    }
    const past = await store.copiesIn(to).where('createdAt', '<=', createdAt).orderBy('createdAt', 'desc');
    const sent = past.filter(({ sentAt }) => sentAt);
    for (const { key } of [
      ...listExpired(sent, OFFSITE_MONTHS_KEPT),
      ...past.filter(({ sentAt }) => !sentAt),
    ]) {
      await bucket.remove(key);
      await store.copiesIn(to).where({ key }).delete();
    }
  }

  async function send(bucket: Bucket, to: Destination, key: string, backup: Backup) {
    // Not every key may list uploads, and that must not stop a backup.
    await bucket.abortUploads(`${to.folder}/`).catch(() => undefined);
    await upload(bucket, to, key, backup);
    log.info({ bucket: to.bucket, key }, 'Copied a backup off the site');
    return thin(bucket, to, backup).then(
      () => undefined,
      (error: unknown): Problem => ({
        ...toProblem('Old copies could not be removed from the bucket.', error),
        isPartial: true,
      }),
    );
  }

  async function isIntact(bucket: Bucket, copy: CopyRow) {
    if ((await bucket.getSize(copy.key)) !== copy.size) return false;
    return isSame(copy, await computeDigest(bucket.download(copy.key, copy.size)));
  }

  /** Throws unless the bucket has a good copy afterward. */
  async function replace(to: Destination, key: string, schemas: Schema[]) {
    const row = () => store.copiesIn(to).where({ key });
    // It no longer counts as a copy.
    await row().update({ sentAt: null });
    const backup = (await listBackups(config.backupDir)).find(({ name }) => key === toKey(to, name));
    if (!backup) throw new Error('The server no longer has that backup');
    await verifyArchive(join(config.backupDir, backup.name), schemas, { signal });
    await withBucket(to, signal, async (bucket) => {
      await upload(bucket, to, key, backup);
      const sent = await row().first();
      if (sent && (await isIntact(bucket, sent))) return;
      await row().update({ sentAt: null });
      throw new Error('The new copy came back changed too');
    });
  }

  return {
    /** Sends the newest backup unless the bucket has it, and thins only after that has worked. */
    async sendNewest() {
      const to = await store.findDestination();
      const backup = to && findNewest(await listBackups(config.backupDir));
      if (!backup) return;
      const key = toKey(to, backup.name);
      if (await store.copiesIn(to).where({ key }).whereNotNull('sentAt').first()) return;
      const problem = await withBucket(to, signal, (bucket) => send(bucket, to, key, backup)).catch(
        (error: unknown) => toProblem('The latest backup did not reach the bucket.', error),
      );
      signal.throwIfAborted();
      if (problem) log.error({ reason: problem.detail }, problem.problem ?? undefined);
      await store.noteOutcome('upload', problem);
    },

    /** Reads a copy back, and compares it with what was sent. A bad one is sent again, and read again. */
    async check(to: Destination, copy: CopyRow, schemas: Schema[]): Promise<Problem | undefined> {
      try {
        if (copy.sentAt && (await withBucket(to, signal, (bucket) => isIntact(bucket, copy))))
          return undefined;
      } catch (error) {
        return toProblem('The bucket’s copy could not be read back.', error);
      }
      const found = `${copy.key} was gone, or did not have the SHA-256 that was sent.`;
      log.warn({ reason: found }, 'Sending an off-site copy again');
      // The nightly job writes to the same key.
      return withLock(database, 'nightly backup', () => replace(to, copy.key, schemas)).then(
        () => undefined,
        (error: unknown) => ({
          ...toProblem('The bucket’s newest copy is missing or damaged, and could not be sent again.', error),
          detail: `${found} ${toSentence(error)}`,
        }),
      );
    },
  };
}
