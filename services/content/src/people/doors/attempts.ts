import type { ChannelName, DoorFilter } from '@cairn/contracts';
import { groupBy, type Database } from '@cairn/runtime';
import { DELIVERIES, MAILINGS, type DeliveryRow } from '../mailings/mailings.store';
import { listNumbers } from '../phones/numbers';
import { PHONES } from '../phones/phones.table';
import { PUSH_SUBSCRIPTIONS } from '../push/push.store';
import { subscribers, type SubscriberRow } from '../subscribers/subscribers.table';

/** `to` is an email, a phone number or, for a push, the id of the owner whose phone it is. */
type Attempt = Pick<DeliveryRow, 'state'> & { channel: ChannelName; to: string | null };

const NAMES = { mail: 'Email', push: 'Phone alert', text: 'Text', call: 'Call' };
const WORDS: Partial<Record<DeliveryRow['state'], string>> = {
  waiting: 'on its way',
  sending: 'on its way',
  sent: 'not confirmed',
  unknown: 'not confirmed',
  refused: 'failed',
};

/** Twilio says whether a text or a call arrived. Of mail and push, only a failure is ever heard. */
const hasArrived = ({ channel, state }: Attempt) =>
  state === (['text', 'call'].includes(channel) ? 'delivered' : 'sent');

const describe = (attempt: Attempt) =>
  `${NAMES[attempt.channel]} ${hasArrived(attempt) ? 'got through' : (WORDS[attempt.state] ?? 'not sent')}`;

/** What has become, as of now, of the messages about this record to each resident. */
export async function loadAttempts(database: Database, recordId: string, { by }: DoorFilter) {
  const attempts = await database({ delivery: DELIVERIES })
    .join({ mailing: MAILINGS }, 'mailing.id', 'mailingId')
    .leftJoin({ person: subscribers.name }, 'person.id', 'recipientId')
    .leftJoin({ phone: PHONES }, 'phone.id', 'recipientId')
    .leftJoin({ push: PUSH_SUBSCRIPTIONS }, 'push.id', 'recipientId')
    .where({ recordId })
    .distinct<Attempt[]>(
      'channel',
      'state',
      database.raw('coalesce(email, number, push."subscriberId") as "to"'),
    )
    .orderBy(['channel', 'state']);
  const byAddress = groupBy(attempts, ({ to }) => to);
  const hasPhones = attempts.some(({ to }) => to?.startsWith('+'));
  const counts = (attempt: Attempt) => hasArrived(attempt) && (by !== 'phone' || attempt.channel !== 'mail');

  return (person: SubscriberRow) => {
    const find = (addresses: (string | null)[]) => addresses.flatMap((to) => (to && byAddress.get(to)) || []);
    const known = find([person.email, person.id, person.textNumber]);
    // Someone else in the house may have signed up one of their numbers. Reading those is slow, so it comes last.
    const theirs = known.some(counts) || !hasPhones ? known : [...known, ...find(listNumbers(person))];
    return { isReached: theirs.some(counts), tried: [...new Set(theirs.map(describe))] };
  };
}
