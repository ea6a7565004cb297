import { deliveryStates, type DeliveryState, type Message } from '@cairn/contracts';
import { Badge, type BadgeTone, type IconName } from '@cairn/ui';

const LOOKS: Record<DeliveryState, { tone: BadgeTone; icon: IconName }> = {
  waiting: { tone: 'secondary', icon: 'clock' },
  retrying: { tone: 'caution', icon: 'repeat' },
  sent: { tone: 'default', icon: 'check' },
  refused: { tone: 'destructive', icon: 'alert' },
  'gave-up': { tone: 'destructive', icon: 'alert' },
  'no-mail-server': { tone: 'outline', icon: 'pause' },
};

export function DeliveryBadge({ of: { delivery } }: { of: Message }) {
  return <Badge {...LOOKS[delivery]}>{deliveryStates[delivery]}</Badge>;
}

/** What has happened to the mail, and what the reader can do about it. */
function describeDelivery({ delivery, recipientEmail }: Message) {
  return {
    waiting: 'The mail usually leaves within a few seconds.',
    retrying: 'The mail has not gone yet. The site keeps trying, so you need do nothing.',
    sent: `Mailed to ${recipientEmail}.`,
    refused: `The mail to ${recipientEmail} was refused. Check that address under Board or Site Settings, then press Retry.`,
    'gave-up': 'The site has stopped trying by itself. Press Retry if this mail should still go.',
    'no-mail-server': 'Nobody was mailed, because no mail server was set.',
  }[delivery];
}

export function DeliveryNote({ of: message }: { of: Message }) {
  const { deliveryProblem } = message;
  if (!deliveryProblem) return <p className="muted">{describeDelivery(message)}</p>;
  return (
    <div className="notice">
      <p>{describeDelivery(message)}</p>
      <p>
        <b>Reason:</b> {deliveryProblem}
      </p>
    </div>
  );
}
