import type { BackupStatus } from '@cairn/contracts';
import { isJobWaiting, findLastFailure, describeError, type Config, type Database } from '@cairn/runtime';
import { listBackups } from './backup-folder';

export async function backupStatus(
  { backupDir, isBackupNightly: isNightly }: Config,
  database: Database,
): Promise<BackupStatus> {
  const isRunning = await isJobWaiting(database, 'backup.make');
  const failure = await findLastFailure(database, ['backup.check', 'backup.make']);
  return listBackups(backupDir).then(
    (backups) => {
      const isMended = !failure || backups.some(({ createdAt }) => createdAt > failure.at);
      return { isNightly, isRunning, backups, failure: isMended ? null : failure };
    },
    (error: unknown) => {
      const reason = `BACKUP_DIR could not be read: ${describeError(error)}`;
      return { isNightly, isRunning, backups: [], failure: { at: new Date().toISOString(), reason } };
    },
  );
}
