import { z } from 'zod';
import { passwordAgain } from '../people/second-step';
import { defaulted, text } from '../base/fields';
import type { RouteList } from '../base/route';

const backup = z.object({
  name: z.string(),
  createdAt: z.string(),
  size: z.int(),
  /** False when a stored file was missing or damaged, so that the archive lacks it. */
  isComplete: z.boolean(),
});
export type Backup = z.output<typeof backup>;

const backupStatus = z.object({
  isNightly: z.boolean(),
  /** Whether one that the board asked for is still being made. */
  isRunning: z.boolean(),
  /** Newest first. */
  backups: z.array(backup),
  /** The latest attempt, if it failed. */
  failure: z.object({ at: z.string(), reason: z.string() }).nullable(),
});
export type BackupStatus = z.output<typeof backupStatus>;

/** Lets one account download backups for a while. Valid only with that account's session. */
const downloadPass = z.object({ token: z.string() });

// The workers write the archives. Documents, which serves every other download, reads them.
const service = 'documents';
const access = 'backups';

export const backupRoutes = {
  'GET /api/admin/backups': { service, access, response: backupStatus },
  'POST /api/admin/backups': { service, access, response: backupStatus, status: 202, keepsCache: true },
  'POST /api/admin/backups/pass': { service: 'gateway', access, body: passwordAgain, response: downloadPass },
  'GET /api/admin/backups/:name': {
    service,
    access,
    query: z.object({ token: defaulted(text('token')) }),
    stream: true,
  },

  /** For Site Health, which the whole board sees. */
  'GET /internal/backups': { service, access: 'internal', response: backupStatus },
  'POST /internal/backup-passes': {
    service,
    access: 'internal',
    body: z.object({ userId: z.string() }),
    response: downloadPass,
  },
} as const satisfies RouteList;

export type BackupEvent = 'backup.make';
