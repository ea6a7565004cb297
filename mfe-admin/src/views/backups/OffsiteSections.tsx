import {
  BACKUPS_KEPT,
  describeOffsite,
  describeWeeklyChecks,
  formatDate,
  formatDateTime,
  OFFSITE_MONTHS_KEPT,
  type OffsiteStatus,
} from '@cairn/contracts';
import { Button, ButtonLink, Facts, Section, useDialog } from '@cairn/ui';
import { useSave } from '@cairn/ui/editing';
import { DeleteDialog } from '../../core/frame/DeleteDialog';
import { StandingCard } from './StandingCard';

const SET_UP = '/admin/backups/offsite';

function Details({ of }: { of: (string | null | undefined)[] }) {
  const text = of.filter(Boolean).join(' ');
  return (
    text && (
      <details>
        <summary>For whoever runs the site</summary>
        <p>{text}</p>
      </details>
    )
  );
}

function SavedBucket({ status }: { status: OffsiteStatus & { saved: object } }) {
  const dialog = useDialog();
  const { saved, copies, upload, isCopying } = status;
  const { host } = new URL(saved.endpoint);
  const isFirstOnItsWay = isCopying && !saved.pause && !upload && copies.length === 0;
  return (
    <StandingCard
      {...(isFirstOnItsWay
        ? { state: 'unknown', summary: 'The first copy is on its way.' }
        : describeOffsite(status))}
    >
      {upload?.problem && !upload.isPartial && (
        <p>The site tries again each hour, and Back Up Now tries at once. No copy has been removed.</p>
      )}
      <Details of={[upload?.detail]} />
      <Facts
        inline
        of={{
          'Bucket:': `${saved.bucket} at ${host}`,
          'Recovery sheet:': `${saved.folder}, from ${formatDate(saved.updatedAt)}`,
          'Copies that it opens:':
            copies[0] && `${copies.length}, the newest from ${formatDateTime(copies[0].createdAt)}`,
        }}
      />
      <p className="muted">
        The bucket keeps the last {BACKUPS_KEPT} nights, and the first copy of each of the last{' '}
        {OFFSITE_MONTHS_KEPT} months. If the sheet is lost, or the bucket’s key has changed, make a new sheet.
      </p>
      <div className="row">
        <ButtonLink to={SET_UP} look={saved.pause ? undefined : 'outline'}>
          {saved.pause ? 'Set Up Again' : 'Make a New Sheet'}
        </ButtonLink>
        <Button look="quiet" icon="trash" onClick={() => dialog.open('delete', 'offsite')}>
          Stop Off-Site Backups
        </Button>
      </div>
      <DeleteDialog
        id="offsite"
        title="Stop Off-Site Backups"
        question="The site forgets the bucket’s key and sends no more copies. Those already there stay, and the recovery sheet still opens them."
        subject={`${saved.bucket} at ${host}`}
        run={(_, api) => api('DELETE /api/admin/offsite-backups')}
        success="Backups no longer leave this server"
        failure="Failed to stop off-site backups"
      />
    </StandingCard>
  );
}

export function OffsiteCopies({ status }: { status: OffsiteStatus }) {
  const { saved } = status;
  return (
    <Section title="Off-Site Copies">
      {saved ? (
        <SavedBucket status={{ ...status, saved }} />
      ) : (
        <StandingCard {...describeOffsite(status)}>
          <p>Each night the site can send an encrypted copy to a storage provider that you choose.</p>
          <div className="row">
            <ButtonLink to={SET_UP}>Set Up Off-Site Backups</ButtonLink>
          </div>
        </StandingCard>
      )}
    </Section>
  );
}

export function WeeklyCheck({ status }: { status: OffsiteStatus }) {
  const verify = useSave({
    run: (_, api) => api('POST /api/admin/backups/verify'),
    failure: 'Failed to start the check',
  });
  return (
    <Section title="Weekly Check">
      <StandingCard {...describeWeeklyChecks(status)}>
        <Details of={[status.restore?.detail, status.checksum?.detail]} />
        <p className="muted">
          Each week the site restores its newest backup into a spare database, and reads back any off-site
          copy. Residents notice nothing.
        </p>
        <div className="row">
          <Button
            look="outline"
            isBusy={status.isVerifying || verify.isPending}
            onClick={() => verify.mutate()}
          >
            {status.isVerifying ? 'Checking…' : 'Check Now'}
          </Button>
        </div>
      </StandingCard>
    </Section>
  );
}
