import type { DomainEvent, EventType } from '@cairn/contracts';
import type { Caller } from './write';

/** What a service does when an event happens. A handler may run twice, so it must be safe to repeat. */
export type Jobs = Partial<Record<EventType, (event: DomainEvent, caller: Caller) => Promise<void>>>;
