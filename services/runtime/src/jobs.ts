import type { DomainEvent, DomainEventType } from '@cairn/contracts';
import type { Caller } from './table';

/** What a service does when an event happens. A handler may run twice, so it must be safe to repeat. */
export type Jobs = Partial<Record<DomainEventType, (event: DomainEvent, caller: Caller) => Promise<void>>>;
