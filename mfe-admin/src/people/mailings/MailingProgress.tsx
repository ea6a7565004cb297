import {
  channels,
  mailStates,
  formatDateTime,
  type MailState,
  type MailingProgress as Progress,
} from '@cairn/contracts';
import { apiQuery, Button, useCan } from '@cairn/ui';
import { useSave } from '@cairn/ui/editing';
import { useQuery } from '@tanstack/react-query';
import './mailings.css';
import { SetUpEmailLink } from '../mail-settings/SetUpEmailLink';

const POLL_MS = 2000;
const ALWAYS_SHOWN: MailState[] = ['sent', 'waiting', 'refused'];

const RECEIPTS_MS = 600_000;

/** Twilio's receipts keep coming for a while after the last text has gone. */
const isChanging = ({ channel, counts, createdAt }: Progress) =>
  counts.waiting > 0 ||
  (['text', 'call'].includes(channel) && counts.sent > 0 && Date.now() - Date.parse(createdAt) < RECEIPTS_MS);

/** A record's mailings, with mail first. Polled while any is changing. */
export function useMailings(kind: string, recordId: string) {
  const query = { kind, recordId };
  return useQuery({
    ...apiQuery(['admin', 'mailings', query], (api) => api('GET /api/admin/mailings', { query })),
    staleTime: 0,
    refetchInterval: ({ state }) => (state.data?.some(isChanging) ? POLL_MS : false),
  });
}

function Refusals({ mailing: { id, channel, counts, refusals, mayRetry } }: { mailing: Progress }) {
  const retry = useSave({
    run: (_, api) => api('POST /api/admin/mailings/:id/retry', { params: { id }, query: {} }),
    success: 'They are being sent again',
  });
  return (
    <details>
      <summary>Why some were refused</summary>
      <ul>
        {refusals.map(({ reason, count }) => (
          <li key={reason}>{`${count.toLocaleString('en')} × ${reason}`}</li>
        ))}
      </ul>
      {channel === 'mail' && counts.refused > mayRetry && (
        <p>
          Residents whose address is wrong are marked “Mail refused” in Residents, and are on the call list
          and the labels.
        </p>
      )}
      {mayRetry > 0 && (
        <Button look="outline" isBusy={retry.isPending} onClick={() => retry.mutate()}>
          {`Try ${mayRetry.toLocaleString('en')} Again`}
        </Button>
      )}
    </details>
  );
}

function SendAgain({ id }: { id: string }) {
  const resend = useSave({
    run: (_, api) =>
      api('POST /api/admin/mailings/:id/retry', { params: { id }, query: { state: 'unknown' } }),
    success: 'They are being sent again',
  });
  return (
    <Button look="outline" isBusy={resend.isPending} onClick={() => resend.mutate()}>
      Send Again (Some May Get It Twice)
    </Button>
  );
}

function OneMailing({ mailing, label }: { mailing: Progress; label: string }) {
  const { channel, counts, trouble, createdAt } = mailing;
  const mayResend = useCan('residents') && counts.unknown > 0;
  const shown = (Object.keys(mailStates) as MailState[]).filter(
    (state) => ALWAYS_SHOWN.includes(state) || counts[state] > 0,
  );
  return (
    <div className="mailing">
      <p className="muted">{`${channel === 'mail' ? (counts.saved > 0 && counts.sent === 0 ? 'Not emailed' : label) : channels[channel]} on ${formatDateTime(createdAt)}`}</p>
      <dl>
        {shown.map((state) => (
          <div key={state}>
            <dt>{mailStates[state]}</dt>
            <dd>{counts[state].toLocaleString('en')}</dd>
          </div>
        ))}
      </dl>
      {trouble && (
        <p className="notice">{`Some are held up, and ${channel === 'mail' ? 'none is lost' : 'the site keeps trying'}. ${trouble}.`}</p>
      )}
      {counts.saved > 0 && (
        <p className="notice">
          No mail server was set up, so this reached nobody. <SetUpEmailLink />
        </p>
      )}
      {mayResend && <SendAgain id={mailing.id} />}
      {mailing.refusals.length > 0 && <Refusals mailing={mailing} />}
    </div>
  );
}

/** Sent, waiting and refused, for each mailing of a record on each channel. */
export function MailingProgress({
  kind,
  recordId,
  label = 'Emailed',
}: {
  kind: string;
  recordId: string;
  label?: string;
}) {
  const { data = [], isError } = useMailings(kind, recordId);
  if (isError && data.length === 0) return <p className="muted">How its email went could not be fetched.</p>;
  return data.map((mailing) => <OneMailing key={mailing.id} mailing={mailing} label={label} />);
}
