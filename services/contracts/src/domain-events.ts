import type { CalendarJob, CalendarKind } from './calendar';
import type { CoreJob, CoreKind } from './core';
import type { GovernanceJob, GovernanceKind } from './governance';
import type { PeopleJob, PeopleKind } from './people';
import type { PublishingKind } from './publishing';
import type { RecordJob, RecordDomainKind } from './record';
import type { ViewJob, ViewKind } from './views';

export type RecordKind =
  CoreKind | PeopleKind | PublishingKind | CalendarKind | RecordDomainKind | GovernanceKind | ViewKind;
export type RecordAction = 'created' | 'updated' | 'deleted';

/** Events triggered by a schedule rather than by a change. */
export type ScheduledEvent =
  | 'files.sweep'
  | 'bin.empty'
  | 'calendar.fill'
  | 'requests.check'
  | 'bounces.check'
  | 'backup.check'
  | 'backup.verify';

export type DomainEventType =
  | `${RecordKind}.${RecordAction}`
  | ScheduledEvent
  | CoreJob
  | PeopleJob
  | CalendarJob
  | RecordJob
  | GovernanceJob
  | ViewJob;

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
  'owner-link.mail',
];

/** Events carry ids, never text or tokens: a handler reads what it needs when it runs. */
export interface DomainEvent {
  id: string;
  type: DomainEventType;
  recordId: string | null;
}
