import { formatDateTime, type DomainEventType, type FailedJobs } from '@cairn/contracts';
import { Button, Facts, Icon, QueryState } from '@cairn/ui';
import { useSave } from '@cairn/ui/editing';
import { useQuery } from '@tanstack/react-query';
import { failedJobsQuery } from './health.queries';

const WORK: Partial<Record<string, string>> = {
  'message.created': 'Emailing about residents’ requests',
  'message.retried': 'Emailing about residents’ requests again',
  'requests.check': 'Reminding of requests, and erasing old ones',
  'message.deleted': 'Removing copies of deleted messages',
  'invitation.mail': 'Emailing invitations',
  'password-link.mail': 'Emailing password links',
  'account-notice.mail': 'Telling the board about changed accounts',
  'test-mail.mail': 'Sending test emails',
  'announcement.mail': 'Starting the email of scheduled announcements',
  'digest.mail': 'Starting the weekly email',
  'emergency.mail': 'Emailing alerts to residents',
  'emergency.push': 'Pushing alerts to phones',
  'emergency.text': 'Texting alerts',
  'emergency.call': 'Calling landlines with alerts',
  'list.mail': 'Emailing residents',
  'saved-mail.redact': 'Removing unsent email that holds redacted words',
  'file.read': 'Reading documents for search',
  'record-export.build': 'Exporting the public record',
  'bounces.check': 'Reading returned email',
  'backup.check': 'Making the nightly backup',
  'backup.verify': 'Checking the backups',
  'bin.empty': 'Clearing out deleted things',
  'files.sweep': 'Clearing out unused files',
  'calendar.fill': 'Adding future dates of repeating events',
} satisfies Partial<Record<DomainEventType, string>>;

function FailedCard({ jobs: { type, count, since, reason } }: { jobs: FailedJobs }) {
  const name = WORK[type] ?? 'Other background work';
  const retry = useSave({
    run: (_, api) => api('POST /api/admin/health/failed-jobs/:type/retry', { params: { type } }),
    success: 'The site is trying again',
    failure: 'Failed to try again',
  });
  return (
    <li className="card">
      <h3>{name}</h3>
      <Facts inline of={{ 'Waiting:': String(count), 'Since:': formatDateTime(since) }} />
      {reason && (
        <p>
          <b>Reason:</b> {reason}
        </p>
      )}
      <div className="row edit-buttons">
        <Button
          look="quiet"
          icon="repeat"
          about={name}
          isBusy={retry.isPending}
          onClick={() => retry.mutate()}
        >
          Try Again
        </Button>
      </div>
    </li>
  );
}

export function FailedWork() {
  return (
    <QueryState query={useQuery(failedJobsQuery)} failure="Failed to fetch unfinished work">
      {({ failed }) =>
        failed.length === 0 ? (
          <p className="muted">
            <Icon name="check" /> There is none. Anything that fails for a whole day waits here for you.
          </p>
        ) : (
          <>
            <p>
              The site is not trying these. Read each reason, and press Try Again if it should still be done.
            </p>
            <ul className="records">
              {failed.map((jobs) => (
                <FailedCard key={jobs.type} jobs={jobs} />
              ))}
            </ul>
          </>
        )
      }
    </QueryState>
  );
}
