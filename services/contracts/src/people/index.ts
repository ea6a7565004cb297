import { accountRoutes, type AccountEvent } from './accounts';
import { boardRoutes } from './board';
import { mailingRoutes, type MailingEvent } from './mailings';
import { messageRoutes, type MessageEvent } from './messages';
import { subscriberRoutes, type SubscriberEvent } from './subscribers';

export * from './accounts';
export * from './accounts.terms';
export * from './board';
export * from './board.terms';
export * from './mailings';
export * from './mailings.terms';
export * from './messages';
export * from './messages.terms';
export * from './subscribers';
export * from './subscribers.terms';

export const peopleRoutes = {
  ...accountRoutes,
  ...boardRoutes,
  ...mailingRoutes,
  ...messageRoutes,
  ...subscriberRoutes,
};

export type PeopleKind = 'user' | 'invitation' | 'board-member' | 'message' | 'subscriber';

export type PeopleJob = AccountEvent | MailingEvent | MessageEvent | SubscriberEvent;
