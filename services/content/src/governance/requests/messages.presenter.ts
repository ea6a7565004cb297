import { formatRequestNumber, type DeliveryState, type Message } from '@cairn/contracts';
import type { JobFailure } from '@cairn/runtime';
import type { NumberedMessage } from './messages.store';
import type { MessageRow } from './messages.table';

function getDeliveryState({ outcome }: MessageRow, failure?: JobFailure): DeliveryState | null {
  if (outcome === 'none') return null;
  if (outcome) return outcome === 'saved' ? 'no-mail-server' : outcome;
  if (!failure) return 'waiting';
  return failure.gaveUpAt ? 'gave-up' : 'retrying';
}

export function presentDelivery(row: MessageRow, failures: JobFailure[]) {
  const failure = row.outcome ? undefined : failures.find(({ recordId }) => recordId === row.id);
  return {
    delivery: getDeliveryState(row, failure),
    deliveryProblem: failure?.lastError ?? row.refusal,
    recipientEmail: row.recipientEmail,
  };
}

/** For one that is mailed. */
export function presentMessage(row: NumberedMessage, failures: JobFailure[] = []): Message {
  const { id, requestId, senderName, message, memberId, memberName, createdAt, updatedAt } = row;
  return {
    ...{ id, requestId, senderName, message, memberId, memberName, createdAt, updatedAt },
    senderEmail: row.senderEmail ?? '',
    subject: row.subject ?? formatRequestNumber(row),
    ...(presentDelivery(row, failures) as Pick<Message, 'delivery' | 'deliveryProblem' | 'recipientEmail'>),
  };
}
