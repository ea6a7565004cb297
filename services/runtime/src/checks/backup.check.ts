import { formatAge, isOverdue, type BackupStatus } from '@cairn/contracts';
import { check, UNKNOWN, type Conclusion } from './check';

const CURE =
  'Check that the workers run, and that BACKUP_DIR can be written and has room. A restart tries again at once.';

function evaluate({ isNightly, backups: [latest], failure }: BackupStatus): Conclusion {
  const age = latest ? `The last backup was made ${formatAge(latest)}.` : 'No backup has been made yet.';
  const detail = latest
    ? `${latest.name}, made ${formatAge(latest)}.`
    : 'BACKUP_DIR holds no nightly backup.';
  if (!isNightly) {
    const cure = 'Remove NIGHTLY_BACKUP=off, unless you keep backups another way.';
    return { state: 'warning', summary: `Nightly backups are turned off. ${age}`, detail, cure };
  }
  if (failure) {
    const summary = `The latest try at a backup failed. ${age}`;
    return {
      state: 'failure',
      summary,
      detail: `${detail} The latest try failed: ${failure.reason}`,
      cure: CURE,
    };
  }
  if (!latest) {
    const cure = 'The running site makes one a minute after it has an account, and then each night.';
    return { state: 'warning', summary: `${age} There should be one in a few minutes.`, detail, cure };
  }
  if (isOverdue(latest)) {
    return { state: 'failure', summary: `${age} There should be one every night.`, detail, cure: CURE };
  }
  if (latest.isComplete) return { state: 'ok', summary: age, detail };
  const cure =
    'A stored file is missing or damaged. Put it back from an older backup, or delete its document.';
  return { state: 'warning', summary: `${age} It lacks a file that could not be read.`, detail, cure };
}

export const checkBackup = (readStatus: () => Promise<BackupStatus>) =>
  check('backup', UNKNOWN, () => readStatus().then(evaluate));
