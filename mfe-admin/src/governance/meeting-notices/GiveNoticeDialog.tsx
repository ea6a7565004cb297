import { formatEventDays, isApiError, type NoticePreview } from '@cairn/contracts';
import { Button, Dialog, Icon, useDialog, type IconName } from '@cairn/ui';
import { useSave } from '@cairn/ui/editing';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { SetUpEmailLink } from '../../people/mail-settings/SetUpEmailLink';
import { formatResidents } from '../../people/mailings/format-residents';
import { mailQuery } from '../../people/mail-settings/mail-settings.queries';
import { formatLetterCount } from '../letters/format-count';
import { Prompt } from './DueList';
import { LotReachPreview } from './LotReach';
import { Posting } from './Posting';

export const NOTICE_BUTTONS = {
  meeting: 'Give Notice',
  change: 'Give New Notice',
  update: 'Give Updated Notice',
  reminder: 'Send a Reminder',
  cancellation: 'Give Notice of Cancellation',
};

function Steps({ preview: { reach, given, boardOnlyDocuments } }: { preview: NoticePreview }) {
  const hasNoServer = useQuery(mailQuery).data?.isDelivered === false;
  const { declined = 0, lots } = reach;
  const steps: [IconName, ReactNode][] = [
    [
      'note',
      given.length > 0
        ? 'It is posted as an announcement, in place of the last notice.'
        : 'It is posted as an announcement, until the meeting’s day is over.',
    ],
    [
      'mail',
      lots
        ? `It is emailed at once to owners who have consented or are subscribed${reach.email > 0 ? `, and to ${formatResidents(reach.email)} with no lot` : ''}.`
        : `It is emailed at once to ${formatResidents(reach.email)}: everyone who is subscribed to meetings.`,
    ],
    [
      'alert',
      hasNoServer && (
        <>
          The site cannot send email yet, so no email will reach anyone. <SetUpEmailLink />
        </>
      ),
    ],
    [
      'print',
      lots
        ? `You get ${formatLetterCount(lots.letters)} for window envelopes, one to a household, and a sheet for the bulletin board. An owner whose email fails gets a letter too.`
        : `You get a sheet for the bulletin board, and address labels for ${formatResidents(reach.post)} whom email does not reach.`,
    ],
    [
      'pin',
      lots &&
        reach.post > 0 &&
        `You get address labels for ${formatResidents(reach.post)} with no lot and no working email.`,
    ],
    [
      'people',
      reach.none > 0 &&
        `You get a list of ${formatResidents(reach.none)} with no working email and no mailing address, to tell another way.`,
    ],
    [
      'close',
      declined > 0 &&
        `Nothing goes to ${formatResidents(declined)} with no ${lots ? 'lot' : 'mailing address'} who turned off email about meetings.`,
    ],
    ['lock', boardOnlyDocuments > 0 && 'Documents that are more private than the meeting are left out.'],
    ['file', 'A record is kept, which cannot be changed or deleted.'],
  ];
  return (
    <ul className="notice-steps">
      {steps.map(
        ([icon, text]) =>
          text && (
            <li key={icon}>
              <Icon name={icon} /> <span>{text}</span>
            </li>
          ),
      )}
    </ul>
  );
}

export function GiveNoticeDialog({ preview }: { preview: NoticePreview }) {
  const { eventId: id, updatedAt, meeting, posting, refusal } = preview;
  const { close } = useDialog();
  const give = useSave({
    run: (_, api) => api('POST /api/admin/events/:id/notice', { params: { id }, body: { updatedAt } }),
    success: 'Notice has been given',
    failureToast: (problem) => ({
      title: 'Failed to give notice',
      description:
        isApiError(problem) && problem.fields?.updatedAt
          ? 'Someone has just changed this meeting. Read the notice again, then give it.'
          : problem.message,
    }),
    onDone: close,
  });
  const lacks =
    posting && posting.kind !== 'cancellation'
      ? [!posting.meeting.location && 'no place', !posting.meeting.agenda && 'no agenda'].filter(Boolean)
      : [];

  return (
    <Dialog title="Give Notice" description={`${meeting.title}, ${formatEventDays(meeting)}`} onClose={close}>
      {posting ? (
        <>
          <Prompt of={preview} />
          {lacks.length > 0 && <p className="notice">{`This meeting has ${lacks.join(' and ')} yet.`}</p>}
          <Posting of={posting} />
          {preview.reach.lots && <LotReachPreview reach={preview.reach.lots} />}
          <h3>What Will Happen</h3>
          <Steps preview={preview} />
          <div className="form-actions">
            <Button icon="flag" isBusy={give.isPending} onClick={() => give.mutate()}>
              {NOTICE_BUTTONS[posting.kind]}
            </Button>
            <Button look="outline" onClick={close}>
              Cancel
            </Button>
          </div>
        </>
      ) : (
        <p className="notice">{refusal}</p>
      )}
    </Dialog>
  );
}
