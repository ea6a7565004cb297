export const topics = {
  emergencies: 'Emergencies',
  announcements: 'Announcements',
  meetings: 'Meetings',
  projects: 'Projects',
};
export type Topic = keyof typeof topics;

export const frequencies = { 'at-once': 'As it happens', weekly: 'One email a week' };
export type Frequency = keyof typeof frequencies;

export const subscriberStatuses = {
  subscribed: 'Subscribed',
  pending: 'Not confirmed',
  unsubscribed: 'Unsubscribed',
  refused: 'Mail refused',
  'no-email': 'No email',
};
export type SubscriberStatus = keyof typeof subscriberStatuses;
