import { z } from 'zod';
import { defaulted, instant, text } from '../base/fields';
import type { RouteList } from '../base/route';
import { toUrl } from '../base/to-url';
import { isLoopback } from '../people/mail-settings';
import { passwordAgain } from '../people/second-step';

const ENDPOINT = /^https?:\/\/[^\s/\\?#@]+$/;

function isEncrypted(endpoint: string) {
  const { protocol, hostname = '' } = toUrl(endpoint) ?? {};
  return protocol === 'https:' || isLoopback(hostname);
}

const accessKey = (label: string) =>
  text(label, 255).regex(/^[!-~]*$/, `${label} has a space or an accent in it. Copy it again`);

export const bucketFields = z.object({
  // Providers often show it with no scheme.
  endpoint: text('Endpoint', 255)
    .toLowerCase()
    .overwrite((typed) => (!typed || typed.includes('://') ? typed : `https://${typed}`).replace(/\/$/, ''))
    .refine((endpoint) => ENDPOINT.test(endpoint) && toUrl(endpoint), {
      error: 'Endpoint must be a server alone, such as https://s3.example.org, with no bucket name after it',
      abort: true,
    })
    .refine(isEncrypted, 'Endpoint must start with https://'),
  /** Left out, it is read from the endpoint. */
  region: defaulted(
    text('Region', 63).regex(/^[a-z\d][a-z\d-]*$/i, 'Region must be a code, such as us-west-2'),
  ),
  bucket: text('Bucket name', 63).regex(
    /^[a-z\d][\w.-]+[a-z\d]$/i,
    'Bucket name must be the name alone, such as ridge-backups',
  ),
  accessKeyId: accessKey('Access key ID'),
  secretAccessKey: accessKey('Secret access key'),
});
export type BucketFields = z.output<typeof bucketFields>;

export const bucketTest = bucketFields.extend(passwordAgain.shape);

const offsiteSettings = bucketFields.extend({
  /** The public half of the recovery key. */
  recipient: text('Recipient').regex(/^age1[02-9ac-hj-np-z]{58}$/, 'Recipient must be an age public key'),
  updatedAt: defaulted(instant('updatedAt')),
});

/** Answered once, and kept nowhere. */
const newRecoveryKey = z.object({
  recoveryKey: z.string(),
  recipient: z.string(),
  folder: z.string(),
  region: z.string(),
});
export type NewRecoveryKey = z.output<typeof newRecoveryKey>;

const outcome = z.object({
  triedAt: z.string(),
  passedAt: z.string().nullable(),
  /** Why the latest try did not pass, for a volunteer. */
  problem: z.string().nullable(),
  /** The same in the server's own words. */
  detail: z.string().nullable(),
  /** The latest try found nothing wrong, but could not do all of its work. */
  isPartial: z.boolean(),
});
export type BackupOutcome = z.output<typeof outcome>;

const offsiteStatus = z.object({
  saved: z
    .object({
      endpoint: z.string(),
      /** Null if it is the one that the endpoint implies. */
      customRegion: z.string().nullable(),
      bucket: z.string(),
      accessKeyId: z.string(),
      folder: z.string(),
      /** Why nothing is sent. */
      pause: z.enum(['restored', 'moved', 'secret-changed']).nullable(),
      updatedAt: z.string(),
    })
    .nullable(),
  /** Those that the present recovery key opens, newest first. */
  copies: z.array(z.object({ key: z.string(), createdAt: z.string(), size: z.int() })),
  upload: outcome.nullable(),
  checksum: outcome.nullable(),
  restore: outcome.nullable(),
  isCopying: z.boolean(),
  isVerifying: z.boolean(),
});
export type OffsiteStatus = z.output<typeof offsiteStatus>;

const service = 'documents';
const access = 'backups';

// Whoever chooses the bucket and the key gets every backup, so that takes the password again, as a download does.
export const offsiteRoutes = {
  'GET /api/admin/offsite-backups': { service, access, response: offsiteStatus },
  /** Tries the bucket and makes a recovery key. Saves nothing, so a key that is never printed is never used. */
  'POST /api/admin/offsite-backups/check': {
    service: 'gateway',
    access,
    body: bucketTest,
    response: newRecoveryKey,
  },
  'PUT /api/admin/offsite-backups': {
    service: 'gateway',
    access,
    body: offsiteSettings.extend(passwordAgain.shape),
  },
  /** Leaves the copies in the bucket. */
  'DELETE /api/admin/offsite-backups': { service, access, keepsCache: true },
  /** Runs the weekly checks now. */
  'POST /api/admin/backups/verify': { service, access, keepsCache: true },

  'GET /internal/offsite-backups': { service, access: 'internal', response: offsiteStatus },
  'POST /internal/offsite-backups/check': {
    service,
    access: 'internal',
    body: bucketFields,
    deadlineMs: 20_000,
    response: newRecoveryKey,
  },
  'PUT /internal/offsite-backups': { service, access: 'internal', body: offsiteSettings },
} as const satisfies RouteList;
