import type { ScheduledEvent } from '@cairn/contracts';
import type { OutboxStore } from './outbox.store';

const HOURLY: ScheduledEvent[] = ['bin.empty', 'calendar.fill', 'files.sweep'];

/** Schedules are outbox rows named after their hour, so they survive a wiped Redis and run once. */
export function createSchedules(outbox: OutboxStore) {
  let lastHour = '';

  return async function addDue() {
    const hour = new Date().toISOString().slice(0, 13);
    if (hour === lastHour) return;
    for (const type of HOURLY) await outbox.addOnce(`${type}@${hour}`, type);
    await outbox.forgetFinished();
    lastHour = hour;
  };
}
