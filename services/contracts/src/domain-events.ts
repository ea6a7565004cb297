import type { AccountEvent } from './people/accounts';
import type { BackupEvent } from './views/backups';
import type { DocumentTextEvent } from './core/document-texts';
import type { HealthEvent } from './views/health';
import type { MailingEvent } from './people/mailings';
import type { MessageEvent } from './people/messages';
import type { MinutesEvent } from './record/minutes';
import type { MinutesImportEvent } from './record/minutes-imports';
import type { RecordExportEvent } from './views/record-export';
import type { RsvpEvent } from './calendar/rsvps';
import type { SubscriberEvent } from './people/subscribers';

export type RecordKind =
  | 'alert-update'
  | 'announcement'
  | 'event'
  | 'project'
  | 'project-update'
  | 'document'
  | 'settings'
  | 'user'
  | 'invitation'
  | 'meeting-note'
  | 'motion'
  | 'amendment'
  | 'redaction'
  | 'meeting-notice'
  | 'notice-rule'
  | 'board-member'
  | 'message'
  | 'page'
  | 'past-term'
  | 'rsvp'
  | 'subscriber'
  | 'local-link';
export type RecordAction = 'created' | 'updated' | 'deleted';

/** Work that the clock asks for, rather than a change. */
export type ScheduledEvent = 'files.sweep' | 'bin.empty' | 'calendar.fill' | 'backup.check';

export type DomainEventType =
  | `${RecordKind}.${RecordAction}`
  | ScheduledEvent
  | AccountEvent
  | BackupEvent
  | DocumentTextEvent
  | HealthEvent
  | MailingEvent
  | MessageEvent
  | SubscriberEvent
  | MinutesEvent
  | MinutesImportEvent
  | RecordExportEvent
  | RsvpEvent;

/** Whether the job for this event sends mail, which a restored site must not do again unasked. */
export const sendsMail = (type: DomainEventType) =>
  type.endsWith('.mail') || type === 'message.created' || type === 'message.retried';

/** The jobs that hand a mail to the mail server, and so wait while sending is paused. */
export const OUTGOING_MAIL: DomainEventType[] = [
  'emergency.mail',
  'list.mail',
  'message.created',
  'message.retried',
  'invitation.mail',
  'password-link.mail',
  'account-notice.mail',
  'subscription.mail',
];

/** Events carry ids, never text or tokens: a handler reads what it needs when it runs. */
export interface DomainEvent {
  id: string;
  type: DomainEventType;
  recordId: string | null;
}
