export type RecordKind = 'announcement' | 'project' | 'project-update' | 'document' | 'settings' | 'user';
export type RecordAction = 'created' | 'updated' | 'deleted';

/** Work that the clock asks for, rather than a change. */
export type ScheduledEvent = 'files.sweep' | 'bin.empty';

export type EventType = `${RecordKind}.${RecordAction}` | ScheduledEvent;

/** Events carry ids, never text or tokens: a handler reads what it needs when it runs. */
export interface DomainEvent {
  id: string;
  type: EventType;
  recordId: string | null;
}
