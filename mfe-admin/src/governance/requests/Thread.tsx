import { messageTypes, type InboxMessage, type RequestDetails } from '@cairn/contracts';
import { api, Button, useCan, useDialog } from '@cairn/ui';
import { ConfirmDelete } from '@cairn/ui/editing';
import { ThreadMessage, formatSentAt } from '@cairn/ui/requests';
import { useQuery } from '@tanstack/react-query';
import { mailQuery } from '../../people/mail-settings/mail-settings.queries';
import { DeliveryTroubles, describeDelivery, listTroubled } from './Delivery';

interface EntryProps {
  request: RequestDetails;
  message: InboxMessage;
  hasMailServer: boolean;
}

const findAsker = (request: RequestDetails, { copies }: InboxMessage) =>
  [request, ...request.merged].find(({ id }) => id === copies[0]?.requestId);

function getHeading(request: RequestDetails, message: InboxMessage) {
  const { type, senderName, memberName, copies } = message;
  if (type === 'asker') return memberName ? `${senderName}, to ${memberName}` : senderName;
  if (type !== 'reply') return `${senderName}: ${messageTypes[type].toLowerCase()}`;
  return `${senderName}, to ${copies.length > 1 ? `${copies.length} people` : findAsker(request, message)?.name}`;
}

/** What the site itself did, in a line. */
function Line({ request, message, hasMailServer }: EntryProps) {
  const { type, senderName, text, createdAt } = message;
  const words = type === 'receipt' ? `For ${findAsker(request, message)?.name}.` : text;
  return (
    <li className="thread-line stack">
      <p className="muted">{`${formatSentAt(createdAt)} · ${senderName || messageTypes[type]}: ${words} ${describeDelivery(message)}`}</p>
      <DeliveryTroubles message={message} hasMailServer={hasMailServer} />
    </li>
  );
}

function Entry({ request, message, hasMailServer }: EntryProps) {
  const { id, type, senderName, copies } = message;
  const dialog = useDialog();
  const isFirst = id === copies[0]?.requestId;
  const canDelete = useCan('residents') && !isFirst;
  const delivery = describeDelivery(message);
  return (
    <ThreadMessage
      message={message}
      title={getHeading(request, message)}
      look={type === 'asker' || type === 'reply' ? type : 'note'}
    >
      <DeliveryTroubles message={message} hasMailServer={hasMailServer} />
      {(delivery || canDelete) && (
        <div className={canDelete ? 'heading thread-footer' : undefined}>
          <p className="muted">{delivery}</p>
          {canDelete && (
            <Button
              look="quiet"
              about={`the message from ${senderName}`}
              onClick={() => dialog.open('delete-message', id)}
            >
              Delete
            </Button>
          )}
        </div>
      )}
      {dialog.name === 'delete-message' && dialog.id === id && (
        <ConfirmDelete
          title="Delete Message"
          question="It is erased for good, with its files. An email that has already gone cannot be taken back."
          subject={getHeading(request, message)}
          run={() => api('DELETE /api/admin/messages/:id', { params: { id } })}
          success="Message deleted successfully"
          failure="Failed to delete message"
        />
      )}
    </ThreadMessage>
  );
}

export function Thread({ request }: { request: RequestDetails }) {
  const hasMailServer = useQuery({ ...mailQuery, enabled: useCan('residents') }).data?.isDelivered !== false;
  // A link that went, or a "Me too", says nothing that the list of people does not.
  const isRoutine = (message: InboxMessage) =>
    message.type === 'receipt'
      ? listTroubled(message).length === 0
      : request.merged.some(({ id, hasJoined }) => id === message.id && hasJoined);
  return (
    <ol className="stack thread">
      {request.messages
        .filter((message) => !isRoutine(message))
        .map((message) => {
          const Shown = ['receipt', 'change', 'reminder'].includes(message.type) ? Line : Entry;
          return <Shown key={message.id} request={request} message={message} hasMailServer={hasMailServer} />;
        })}
    </ol>
  );
}
