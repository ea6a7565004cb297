import {
  BACKUPS_KEPT,
  formatAge,
  formatDateTime,
  formatFileSize,
  formatLongDate,
  formatTime,
  isOverdue,
  type Backup,
  type BackupStatus,
} from '@cairn/contracts';
import { ArrowLink, Badge, Button, EmptyState, PageHeading, QueryState, Section, useDialog } from '@cairn/ui';
import { useSave } from '@cairn/ui/editing';
import { useQuery } from '@tanstack/react-query';
import { backupsQuery, offsiteQuery } from './backups.queries';
import { DownloadDialog } from './DownloadDialog';
import { OffsiteCopies, WeeklyCheck } from './OffsiteSections';
import { StandingCard } from './StandingCard';
import './backups.css';

function Standing({ isNightly, failure, backups: [latest] }: BackupStatus) {
  const age = latest ? `The last backup was made ${formatAge(latest)}.` : 'There is no backup yet.';
  if (failure) {
    return (
      <div className="notice backup-failure">
        <p>
          <b>The latest backup failed.</b> {age} {isNightly && 'The site will try again by itself.'}
        </p>
        <p>
          Tell whoever runs the site what went wrong on {formatDateTime(failure.at)}: <q>{failure.reason}</q>
        </p>
      </div>
    );
  }
  if (!isNightly) {
    return (
      <p className="notice">
        <b>Nightly backups are turned off.</b> Ask whoever runs the site how it is backed up. {latest && age}
      </p>
    );
  }
  if (!latest) {
    return (
      <EmptyState title="No backups yet">
        The site makes the first one by itself, a minute or two after it is set up.
      </EmptyState>
    );
  }
  return isOverdue(latest) ? (
    <p className="notice">
      <b>{age}</b> There should be one every night. Tell whoever runs the site.
    </p>
  ) : (
    <StandingCard state="ok" summary={age} />
  );
}

function BackupRow({ backup: { name, createdAt, size, isComplete } }: { backup: Backup }) {
  const dialog = useDialog();
  return (
    <li>
      <div>
        <b>{formatLongDate(createdAt)}</b>
        <p className="muted">
          {formatTime(createdAt)} · {formatFileSize(size)}{' '}
          {!isComplete && <Badge tone="caution">Some files missing</Badge>}
        </p>
      </div>
      <Button
        look="outline"
        icon="download"
        about={`the backup of ${formatDateTime(createdAt)}`}
        onClick={() => dialog.open('download', name)}
      >
        Download
      </Button>
    </li>
  );
}

function KeptBackups({ backups }: Pick<BackupStatus, 'backups'>) {
  const dialog = useDialog();
  const chosen = dialog.name === 'download' && backups.find(({ name }) => name === dialog.id);
  return (
    <Section title="On This Server">
      <p className="muted">
        Backups from the last {BACKUPS_KEPT} days are kept on the site’s own server, and could be lost with
        it. You can download one to keep. Whoever runs the site can bring everything back from that one file.
      </p>
      <ul className="backups">
        {backups.map((backup) => (
          <BackupRow key={backup.name} backup={backup} />
        ))}
      </ul>
      {chosen && <DownloadDialog backup={chosen} />}
    </Section>
  );
}

function BackUpButton({ isRunning }: Pick<BackupStatus, 'isRunning'>) {
  const backUp = useSave({
    run: (_, api) => api('POST /api/admin/backups'),
    success: 'The backup has started',
    failure: 'Failed to start a backup',
  });
  return (
    <Button isBusy={isRunning || backUp.isPending} onClick={() => backUp.mutate()}>
      {isRunning ? 'Backing Up…' : 'Back Up Now'}
    </Button>
  );
}

export function BackupsPage() {
  const query = useQuery(backupsQuery);
  const offsite = useQuery(offsiteQuery);
  return (
    <>
      <ArrowLink to="/admin/health" isBack>
        Back to Site Health
      </ArrowLink>
      <PageHeading
        title="Backups"
        subtitle="Each night the site saves a copy of everything on it."
        action={query.data && <BackUpButton isRunning={query.data.isRunning} />}
      />
      <QueryState query={query} failure="Failed to fetch the backups">
        {(status) => (
          <>
            <Standing {...status} />
            <QueryState query={offsite} failure="Failed to fetch the off-site backups">
              {(copies) => (
                <>
                  <OffsiteCopies status={copies} />
                  {status.backups.length > 0 && <WeeklyCheck status={copies} />}
                </>
              )}
            </QueryState>
            {status.backups.length > 0 && <KeptBackups backups={status.backups} />}
          </>
        )}
      </QueryState>
    </>
  );
}
