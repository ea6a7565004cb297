import type { DeliveryState, InboxMessage } from '@cairn/contracts';
import { Button, useCan } from '@cairn/ui';
import { useSave } from '@cairn/ui/editing';

type Copy = InboxMessage['copies'][number];

const FAILURES: (DeliveryState | null)[] = ['retrying', 'refused', 'gave-up'];
/** With the mail server down, every copy of a reply fails alike. */
const MOST_SHOWN = 5;

/** With no mail server, only a reply is missed. The rest is here to read. */
export const listTroubled = ({ copies, type }: InboxMessage) =>
  copies.filter(
    ({ delivery }) => FAILURES.includes(delivery) || (delivery === 'no-mail-server' && type === 'reply'),
  );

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

function describeTrouble({ delivery, recipientEmail }: Copy, isToResident: boolean, isBoard: boolean) {
  if (delivery === 'retrying')
    return 'The mail has not gone yet. The site keeps trying, so you need do nothing.';
  if (delivery === 'gave-up')
    return 'The site has stopped trying by itself. Press Retry if this mail should still go.';
  if (delivery !== 'refused')
    return `${recipientEmail ? `It did not go to ${recipientEmail}` : 'Nobody was mailed'}, because no mail server was set.`;
  if (!recipientEmail) return 'The mail to its handler was refused. Tell the board.';
  if (!isBoard) return `The mail to ${recipientEmail} was refused. Ask the board to correct that address.`;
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
        <p>{describeTrouble(copy, isToResident, useCan('residents'))}</p>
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
  message,
  hasMailServer,
}: {
  message: InboxMessage;
  hasMailServer: boolean;
}) {
  const { type } = message;
  const troubled = listTroubled(message);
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
