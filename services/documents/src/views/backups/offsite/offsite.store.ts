import { createHmac } from 'node:crypto';
import type { BackupOutcome, BucketFields, OffsiteStatus } from '@cairn/contracts';
import {
  decrypt,
  encrypt,
  isJobWaiting,
  type Config,
  type Database,
  type StoredRow,
  type Table,
} from '@cairn/runtime';
import { findRegion } from './bucket';
import { toFolder } from './recovery-key';

interface OffsiteRow extends StoredRow {
  endpoint: string;
  region: string;
  bucket: string;
  accessKeyId: string;
  encryptedSecret: string;
  recipient: string;
  /** PUBLIC_URL when this was saved, if it was set. A copy of the data folder has another. */
  siteUrl: string | null;
  /** False in a restored copy. */
  isOn: boolean;
}

/** At most one row. */
export const offsiteSettings: Table<OffsiteRow> = {
  name: 'documents.offsite_settings',
  kind: 'offsite-settings',
  notFound: 'Off-site backups are not set up',
  isPublic: () => false,
  isNeverShown: true,
  holdsPersonalDetails: true,
};

/** Every object that this site has begun to write. It deletes no others. */
export const COPIES = 'documents.offsite_copies';
export const OUTCOMES = 'documents.backup_outcomes';

export interface CopyRow {
  endpoint: string;
  bucket: string;
  key: string;
  /** When its backup was made. */
  createdAt: string;
  isComplete: boolean;
  /** Null until the bucket has all of it. The size and the hash are of the encrypted bytes. */
  sentAt: string | null;
  size: number;
  sha256: string;
}

export type OutcomeName = 'upload' | 'checksum' | 'restore';
export type Problem = Pick<BackupOutcome, 'problem' | 'detail'> & { isPartial?: true };

type Login = Pick<BucketFields, 'endpoint' | 'accessKeyId'>;
type SiteSettings = Pick<Config, 'publicUrl'> & { secret: string };

const deriveKey = (secret: string, { endpoint, accessKeyId }: Login) =>
  createHmac('sha256', secret)
    .update(JSON.stringify(['bucket key', endpoint, accessKeyId]))
    .digest();

export const encryptSecret = (secret: string, details: BucketFields) =>
  encrypt(deriveKey(secret, details), details.secretAccessKey).toString('base64');

function decryptSecret(secret: string, row: OffsiteRow) {
  try {
    return decrypt(deriveKey(secret, row), Buffer.from(row.encryptedSecret, 'base64')) as string;
  } catch {
    return undefined;
  }
}

export const findOffsiteRow = (database: Database) => database<OffsiteRow>(offsiteSettings.name).first();

export function createOffsiteStore({ secret, publicUrl }: SiteSettings, database: Database) {
  function findPause(row: OffsiteRow) {
    if (!row.isOn) return 'restored';
    if (row.siteUrl !== null && row.siteUrl !== publicUrl) return 'moved';
    return decryptSecret(secret, row) === undefined ? 'secret-changed' : null;
  }

  const copiesIn = ({ endpoint, bucket }: Pick<OffsiteRow, 'endpoint' | 'bucket'>) =>
    database<CopyRow>(COPIES).where({ endpoint, bucket });

  /** Those that the present key opens, newest first. */
  const listSent = (row: Pick<OffsiteRow, 'endpoint' | 'bucket' | 'recipient'>) =>
    copiesIn(row)
      .whereLike('key', `${toFolder(row.recipient)}/%`)
      .whereNotNull('sentAt')
      .orderBy('sentAt', 'desc');

  const findOutcome = async (name: OutcomeName) =>
    (await database(OUTCOMES)
      .where({ name })
      .first<BackupOutcome | undefined>('triedAt', 'passedAt', 'problem', 'detail', 'isPartial')) ?? null;

  function present(row: OffsiteRow): OffsiteStatus['saved'] {
    const { endpoint, region, bucket, accessKeyId, recipient, updatedAt } = row;
    const folder = toFolder(recipient);
    const customRegion = region === findRegion({ endpoint }) ? null : region;
    return { endpoint, customRegion, bucket, accessKeyId, folder, pause: findPause(row), updatedAt };
  }

  return {
    copiesIn,
    listSent,
    findOutcome,

    /** Where copies go. Undefined unless this site may write there. */
    async findDestination() {
      const row = await findOffsiteRow(database);
      if (!row || findPause(row)) return undefined;
      return { ...row, folder: toFolder(row.recipient), secretAccessKey: decryptSecret(secret, row) ?? '' };
    },

    /** With no problem, it passed. */
    async noteOutcome(name: OutcomeName, problem?: Problem) {
      const triedAt = new Date().toISOString();
      const values = { isPartial: false, ...(problem ?? { passedAt: triedAt, problem: null, detail: null }) };
      await database(OUTCOMES)
        .insert({ name, triedAt, ...values })
        .onConflict('name')
        .merge();
    },

    async getStatus(): Promise<OffsiteStatus> {
      // These first, so that work which has ended always comes with its result.
      const isCopying = await isJobWaiting(database, 'backup.make');
      const isVerifying = await isJobWaiting(database, 'backup.verify');
      const row = await findOffsiteRow(database);
      const copies = row ? await listSent(row) : [];
      return {
        saved: row ? present(row) : null,
        copies: copies.map(({ key, createdAt, size }) => ({ key, createdAt, size })),
        upload: await findOutcome('upload'),
        checksum: await findOutcome('checksum'),
        restore: await findOutcome('restore'),
        isCopying,
        isVerifying,
      };
    },
  };
}

type OffsiteStore = ReturnType<typeof createOffsiteStore>;
export type Destination = NonNullable<Awaited<ReturnType<OffsiteStore['findDestination']>>>;
