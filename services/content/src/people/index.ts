import type { Domain } from '../core';
import { boardMemberKind } from './board/board.kind';
import { boardHandlers } from './board/board.routes';
import type { MailHooks } from './mailings/mail-template';
import { mailingJobs } from './mailings/mailings.jobs';
import { testMailKind } from './mailings/mailings.kind';
import { mailingHandlers } from './mailings/mailings.routes';
import { messageJobs } from './messages/messages.jobs';
import { messageKind } from './messages/messages.kind';
import { messageHandlers } from './messages/messages.routes';
import { subscriberImportHandlers } from './subscriber-imports/import.routes';
import { undoListImport, type SubscriberHooks } from './subscriber-imports/undo';
import { subscriberJobs } from './subscribers/subscribers.jobs';
import { subscriberKind } from './subscribers/subscribers.kind';
import { subscriberHandlers } from './subscribers/subscribers.routes';
import { subscribers } from './subscribers/subscribers.table';

export { presentExportedTerm } from './board/board.kind';
export { boardMembers, checkTerm, type BoardMemberRow } from './board/board.store';
export { deleteMailings } from './mailings/deletion';
export { listDigestRecordIds, startDigest } from './mailings/digests';
export { listFooter, toSubscribers, type MailTemplate, type Wording } from './mailings/mail-template';
export {
  addRecipients,
  countRecentMailings,
  DELIVERIES,
  listDeliveries,
  expediteMailing,
  followNeighbourhoods,
  listMailings,
  resumeMailing,
  startMailing,
  stopMailings,
} from './mailings/mailings.store';
export { findHeldMail } from './mailings/progress';
export type { SubscriberDependent } from './subscriber-imports/undo';
export { mailable, unmailable } from './subscribers/audience';
export { carryOverLeavers } from './subscribers/carry-over';

export type PeopleHooks = MailHooks & SubscriberHooks;

export const peopleDomain = {
  hooks: {
    neighbourhoodTables: [
      { name: subscribers.name, isEdited: true },
      { name: 'content.subscription_requests', isEdited: false },
    ],
  },
  kinds: () => [testMailKind, messageKind, subscriberKind, boardMemberKind],
  undoers: (hooks) => ({ residents: undoListImport(hooks) }),
  handlers: (runtime) => ({
    ...boardHandlers(runtime),
    ...mailingHandlers(runtime),
    ...messageHandlers(runtime),
    ...subscriberHandlers(runtime),
    ...subscriberImportHandlers(runtime),
  }),
  jobs: (runtime, hooks, sendMail) => [
    mailingJobs(runtime, sendMail, hooks),
    messageJobs(runtime, sendMail),
    subscriberJobs(runtime, sendMail),
  ],
} satisfies Domain<PeopleHooks>;
