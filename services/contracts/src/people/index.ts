import { accountRoutes, type AccountEvent } from './accounts';
import { boardRoutes } from './board';
import { bounceRoutes } from './bounces';
import { lotImportRoutes } from './lot-imports';
import { lotRoutes, type LotEvent } from './lots';
import { mailSettingsRoutes } from './mail-settings';
import { mailingRoutes, type MailingEvent } from './mailings';
import { noticeConsentRoutes } from './notice-consents';
import { ownerRoutes, type OwnerEvent } from './owners';
import { phoneAlertRoutes } from './phone-alerts';
import { secondStepRoutes } from './second-step';
import { subscriberRoutes, type SubscriberEvent } from './subscribers';

export * from './accounts';
export * from './accounts.terms';
export * from './board';
export * from './board.terms';
export * from './bounces';
export * from './lot-imports';
export * from './lot-imports.terms';
export * from './lot-weights';
export * from './lots';
export * from './lots.terms';
export * from './mail-providers';
export * from './mail-settings';
export * from './mailings';
export * from './mailings.terms';
export * from './notice-consents';
export * from './notice-consents.terms';
export * from './owners';
export * from './owners.terms';
export * from './phone-alerts';
export * from './second-step';
export * from './subscribers';
export * from './subscribers.terms';

export const peopleRoutes = {
  ...accountRoutes,
  ...boardRoutes,
  ...bounceRoutes,
  ...mailSettingsRoutes,
  ...mailingRoutes,
  ...noticeConsentRoutes,
  ...lotImportRoutes,
  ...lotRoutes,
  ...ownerRoutes,
  ...phoneAlertRoutes,
  ...secondStepRoutes,
  ...subscriberRoutes,
};

export type PeopleKind =
  | 'user'
  | 'invitation'
  | 'mail-settings'
  | 'text-settings'
  | 'sign-in-policy'
  | 'board-member'
  | 'bounce-mailbox'
  | 'notice-consent'
  | 'subscriber'
  | 'lot'
  | 'lot-tie';

export type PeopleJob = AccountEvent | LotEvent | MailingEvent | OwnerEvent | SubscriberEvent;
