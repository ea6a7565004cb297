import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { ApiError } from '@cairn/contracts';
import {
  formatDisposition,
  isJobWaiting,
  isSameSecret,
  sign,
  write,
  type Handlers,
  type Runtime,
} from '@cairn/runtime';
import { sendBytes } from '../../core/files/send-bytes';
import { listBackups } from './backup-folder';
import { backupStatus } from './backups.status';

/** Long enough for a browser to resume a download that a weak signal broke. */
const PASS_LIFETIME_MS = 3_600_000;

type BackupRoutes =
  | 'GET /api/admin/backups'
  | 'GET /internal/backups'
  | 'POST /api/admin/backups'
  | 'GET /api/admin/backups/:name'
  | 'POST /internal/backup-passes';

export function backupHandlers({ config, database, log }: Runtime): Handlers<BackupRoutes> {
  const passFor = (userId: string, until: number) =>
    `${until}.${sign(config.secret, `backup download ${userId} ${until}`)}`;

  return {
    'GET /api/admin/backups': () => backupStatus(config, database),

    'GET /internal/backups': () => backupStatus(config, database),

    'POST /api/admin/backups': async ({ caller }) => {
      await write(database, caller, async ({ transaction, emit }) => {
        if (!(await isJobWaiting(transaction, 'backup.make'))) await emit('backup.make', caller.actor.id);
      });
      return backupStatus(config, database);
    },

    'POST /internal/backup-passes': ({ body }) =>
      Promise.resolve({ token: passFor(body.userId, Date.now() + PASS_LIFETIME_MS) }),

    'GET /api/admin/backups/:name': async ({ caller, params, query: { token = '' }, request, response }) => {
      const backup = (await listBackups(config.backupDir)).find(({ name }) => name === params.name);
      if (!backup) throw new ApiError(404, 'Backup not found');
      const until = Number.parseInt(token, 10);
      if (!(until > Date.now() && isSameSecret(token, passFor(caller.actor.id, until))))
        throw new ApiError(403, 'Please give your password again to download a backup');

      const { name, size } = backup;
      log.info({ requestId: caller.requestId, userId: caller.actor.id, name }, 'A backup was downloaded');
      response.set('Cache-Control', 'no-store');
      await sendBytes(request, response, {
        size,
        etag: `"${name}"`,
        headers: {
          'Content-Type': 'application/gzip',
          'Content-Disposition': formatDisposition('attachment', name),
        },
        read: (range) => Promise.resolve(createReadStream(join(config.backupDir, name), range)),
      });
    },
  };
}
