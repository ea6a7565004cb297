import type { DeliveryState, InboxMessage } from '@cairn/contracts';
import { Button } from '@cairn/ui';
import { useSave } from '@cairn/ui/editing';

type Copy = InboxMessage['copies'][number];

const TROUBLES: (DeliveryState | null)[] = ['retrying', 'refused', 'gave-up', 'no-mail-server'];
/** With the mail server down, every copy of a reply fails alike. */
const MOST_SHOWN = 5;

export const hasTrouble = ({ delivery }: Copy) => TROUBLES.includes(delivery);

/** How the mail went, where nothing is wrong. */
export function describeDelivery({ copies, type }: InboxMessage) {
  const count = (state: DeliveryState | null) => copies.filter(({ delivery }) => delivery === state).length;
  const [sent, unmailed] = [count('sent'), type === 'reply' ? count(null) : 0];
  return [
    count('waiting') > 0 && 'The mail usually leaves within a few seconds.',
    sent > 0 &&
      `Mailed to ${copies.length === 1 ? (copies[0]?.recipientEmail ?? 'its handler') : `${sent} of ${copies.length} people`}.`,
    unmailed > 0 &&
      (copies.length === 1
        ? 'They have no email, so tell them yourself.'
        : `Tell those with no email yourself: ${unmailed}.`),
  ]
    .filter(Boolean)
    .join(' ');
}

function describeTrouble({ delivery, recipientEmail }: Copy, isToResident: boolean) {
  if (delivery === 'retrying')
    return 'The mail has not gone yet. The site keeps trying, so you need do nothing.';
  if (delivery === 'gave-up')
    return 'The site has stopped trying by itself. Press Retry if this mail should still go.';
  if (delivery !== 'refused') return 'Nobody was mailed, because no mail server was set.';
  if (!recipientEmail) return 'The mail to its handler was refused. Tell the board.';
  const where = isToResident ? 'with Edit' : 'under Board, Users or Site Settings';
  return `The mail to ${recipientEmail} was refused. Correct that address ${where}, then press Retry.`;
}

function Trouble({ copy, isToResident, canRetry }: { copy: Copy; isToResident: boolean; canRetry: boolean }) {
  const retry = useSave({
    run: (_, api) => api('POST /api/admin/messages/:id/retry', { params: { id: copy.id } }),
    success: 'The message is being sent again',
    failure: 'Failed to send message',
  });
  return (
    <div className="notice notice-with-action">
      <div>
        <p>{describeTrouble(copy, isToResident)}</p>
        {copy.deliveryProblem && (
          <p>
            <b>Reason:</b> {copy.deliveryProblem}
          </p>
        )}
      </div>
      {canRetry && (
        <Button look="quiet" icon="repeat" isBusy={retry.isPending} onClick={() => retry.mutate()}>
          Retry
        </Button>
      )}
    </div>
  );
}

export function DeliveryTroubles({
  message: { copies, type },
  hasMailServer,
}: {
  message: InboxMessage;
  hasMailServer: boolean;
}) {
  const troubled = copies.filter(hasTrouble);
  const shown = troubled.slice(0, hasMailServer ? MOST_SHOWN : 1);
  return (
    <>
      {shown.map((copy) => (
        <Trouble
          key={copy.id}
          copy={copy}
          isToResident={type === 'reply' || type === 'receipt'}
          canRetry={hasMailServer}
        />
      ))}
      {hasMailServer && troubled.length > shown.length && (
        <p className="muted">{`Mail to others has not gone either: ${troubled.length - shown.length}.`}</p>
      )}
    </>
  );
}
