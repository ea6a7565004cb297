export const eventTypes = {
  'board-meeting': 'Board Meeting',
  'community-event': 'Community Event',
  'project-meeting': 'Project Meeting',
  other: 'Other',
};
export type EventType = keyof typeof eventTypes;

export const eventStatuses = { confirmed: 'Confirmed', cancelled: 'Cancelled' };

export const recurrencePatterns = {
  daily: 'Daily',
  weekly: 'Weekly',
  monthly: 'Monthly',
  yearly: 'Yearly',
  custom: 'Custom',
};

/** Which dates of a series a change reaches. */
export const eventScopes = {
  this: 'Only this event',
  following: 'This and following events',
  all: 'All events in the series',
};
export type EventScope = keyof typeof eventScopes;

export const MAX_EVENT_COUNT = 100;
export const MAX_EVENT_DESCRIPTION = 20_000;
export const MAX_CALENDAR_BYTES = 10 * 1024 * 1024;
export const CALENDAR_TOO_LARGE = 'The calendar file is too large. The limit is 10 MB';
