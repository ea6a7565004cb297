import {
  isEmergency,
  newAnnouncement,
  parseInput,
  type AlertDraft,
  type NewAnnouncement,
} from '@cairn/contracts';
import { api, Button, CheckboxField } from '@cairn/ui';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { FormField } from '@cairn/ui/editing';
import { useMailings } from '../../people/mailings/MailingProgress';
import { PhoneCounts, PhonePreview } from '../../people/mailings/PhonePreview';
import { audienceQuery } from './announcements.queries';
import { describeReach } from './audience';
import { alertsQuery } from './announcements.queries';
import { SetUpEmailLink } from '../../people/mail-settings/SetUpEmailLink';

type Draft = Record<'title' | 'content' | 'format' | 'category' | 'priority' | 'visibility', string> & {
  neighbourhoods: string[];
};

function TestOutcome({ id, to }: { id: string; to: string }) {
  const { counts, trouble, refusals } = useMailings('test', id).data?.[0] ?? {};
  if (counts?.sent) return `A test has been sent to ${to}.`;
  if (counts?.saved)
    return (
      <>
        No mail server is set up, so email reaches nobody. <SetUpEmailLink />
      </>
    );
  if (counts?.refused)
    return `The mail server refused the test${refusals?.[0] ? ` (${refusals[0].reason})` : ''}.`;
  return trouble ? `The test has not gone yet. ${trouble}` : `Sending a test to ${to}…`;
}

function MailPreview({ draft }: { draft: Draft }) {
  const audience = useQuery(audienceQuery(draft as NewAnnouncement));
  const mailAction = useMutation({
    async mutationFn(action: 'preview' | 'test') {
      const body = parseInput(newAnnouncement, draft);
      return action === 'test'
        ? { test: await api('POST /api/admin/announcements/test-mail', { body }) }
        : {
            preview: await api('POST /api/admin/announcements/preview', { body }),
            of: JSON.stringify(draft),
          };
    },
  });
  const { test, preview, of } = mailAction.data ?? {};

  return (
    <div className="mailing">
      <p role="status">
        {audience.data
          ? describeReach(audience.data)
          : audience.isError
            ? 'The residents could not be counted.'
            : 'Counting residents…'}
      </p>
      <div className="row">
        <Button look="outline" disabled={mailAction.isPending} onClick={() => mailAction.mutate('preview')}>
          Preview the Email
        </Button>
        <Button look="outline" disabled={mailAction.isPending} onClick={() => mailAction.mutate('test')}>
          Send Me a Test
        </Button>
      </div>
      <div role="status">
        {mailAction.error && <p className="field-error">{mailAction.error.message}</p>}
        {test && <TestOutcome {...test} />}
        {preview && of === JSON.stringify(draft) && (
          <p className="mail-preview">
            <b>{`Subject: ${preview.subject}`}</b>
            {`\n\n${preview.text.trim()}`}
          </p>
        )}
      </div>
    </div>
  );
}

interface NotifyFieldsProps {
  field: FormField;
  draft: Draft;
  id?: string;
}

export function NotifyFields({ field, draft, id = 'new' }: NotifyFieldsProps) {
  const [mailing, onPhones] = useMailings('announcement', id).data ?? [];
  const ended = useQuery(alertsQuery).data?.items.find((alert) => alert.id === id && alert.isOver);
  if (ended?.updates[0]?.notify)
    return <p className="notice">This alert is over, and its all-clear has been emailed.</p>;
  if (ended) return <CheckboxField {...field} label="Email the all-clear to residents" />;

  const unsent = mailing?.counts.stopped
    ? ` While it is live and this is checked, it goes to the ${mailing.counts.stopped.toLocaleString('en')} who have not had it.`
    : '';
  return (
    <>
      <CheckboxField {...field} label="Email this to residents" />
      {mailing ? (
        <p className="notice">{`This has already been emailed, and nobody gets it twice. If you add a neighborhood, its residents get it too.${unsent}`}</p>
      ) : (
        field.value && <MailPreview draft={draft} />
      )}
      {field.value && isEmergency(draft) && !onPhones && (
        <>
          <PhoneCounts draft={draft as AlertDraft} />
          <PhonePreview draft={draft as AlertDraft} />
        </>
      )}
    </>
  );
}
