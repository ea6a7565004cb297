import type { BackupStatus } from '@cairn/contracts';
import { lastFailureOf, reasonOf, type Config, type Database } from '@cairn/runtime';
import { listBackups } from './backup-folder';

export async function backupStatus(
  { backupDir, isBackupNightly: isNightly }: Config,
  database: Database,
): Promise<BackupStatus> {
  const failure = await lastFailureOf(database, 'backup.check');
  return listBackups(backupDir).then(
    (backups) => {
      const isMended = !failure || backups.some(({ createdAt }) => createdAt > failure.at);
      return { isNightly, backups, failure: isMended ? null : failure };
    },
    (error: unknown) => {
      const reason = `BACKUP_DIR could not be read: ${reasonOf(error)}`;
      return { isNightly, backups: [], failure: { at: new Date().toISOString(), reason } };
    },
  );
}
