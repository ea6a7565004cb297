import type { Domain } from '../core';
import { boardMemberKind } from './board/board.kind';
import { boardHandlers } from './board/board.routes';
import { createChannels } from './channels/channels';
import { bounceJobs } from './bounces/bounces.jobs';
import { bounceHandlers } from './bounces/bounces.routes';
import { refuseDelivery, type BounceHooks } from './bounces/record-bounce';
import { lotImportHandlers } from './lot-imports/lot-imports.routes';
import { balanceImportUndoer, lotImportUndoer } from './lot-imports/undo';
import { lotKind, tieKind } from './lots/lots.kind';
import { lotHandlers } from './register/lots.routes';
import { lots, ties, type LotHooks } from './lots/lots.table';
import { welcomeJobs, welcomeTemplates } from './register/welcome';
import type { PhoneHooks } from './mailings/channel';
import type { MailHooks } from './mailings/mail-template';
import { mailingJobs } from './mailings/mailings.jobs';
import { testMailKind } from './mailings/mailings.kind';
import { mailingHandlers } from './mailings/mailings.routes';
import { consentSubscriberDependent, noticeConsentKind } from './notice-consents/notice-consents.kind';
import { noticeConsentHandlers } from './notice-consents/notice-consents.routes';
import { ownerLinkJobs } from './owners/owner-links.jobs';
import { ownerHandlers } from './owners/owners.routes';
import { PHONES, TEXT_CODES } from './phones/phones.table';
import { pushHandlers } from './push/push.routes';
import { PUSH_SUBSCRIPTIONS } from './push/push.store';
import { subscriberImportHandlers } from './subscriber-imports/import.routes';
import { listImportUndoer } from './subscriber-imports/undo';
import type { SubscriberHooks } from './subscribers/hooks';
import { subscriberJobs } from './subscribers/subscribers.jobs';
import { createSubscriberKind } from './subscribers/subscribers.kind';
import { subscriberHandlers } from './subscribers/subscribers.routes';
import { subscribers } from './subscribers/subscribers.table';
import { codeTemplates, forgetUnusedNumbers } from './texts/text-codes';
import { textHandlers } from './texts/texts.routes';
import { webhookHandlers } from './texts/webhooks.routes';

export { presentExportedTerm } from './board/board.kind';
export { boardMembers, checkTerm, createBoardStore, type BoardMemberRow } from './board/board.store';
export { previewPhones, syncPhoneMailings } from './channels/phone-mailings';
export * from './channels/restore';
export { listDoors } from './doors/doors';
export { checkBounces, isBounceCheckDue } from './bounces/checks.store';
export { carryOverBounceMailbox } from './bounces/mailbox.store';
export { withBounceCount, type BounceListener } from './bounces/record-bounce';
export { hasZipCode, isSamePlace, parseAddress, toWords, type Place } from './lots/address-keys';
export { lots, orderByNumber, selectOwnerIds, ties, tiesOn, type LotRow } from './lots/lots.table';
export type { PhoneTemplate } from './mailings/channel';
export { deleteMailings } from './mailings/deletion';
export { listDigestRecordIds, startDigest } from './mailings/digests';
export { listFooter, toSubscribers, type MailTemplate, type Wording } from './mailings/mail-template';
export {
  addRecipients,
  countRecentMailings,
  DELIVERIES,
  listDeliveries,
  expediteMailing,
  listMailings,
  resumeMailing,
  selectRecipientsOf,
  startMailing,
  stopMailings,
  widenMailing,
} from './mailings/mailings.store';
export { listHeldMailings } from './mailings/progress';
export { carryOverWithdrawals } from './notice-consents/carry-over';
export { HAS_FAILED } from './notice-consents/lapses';
export { listNoticeWays, selectMailboxes } from './notice-consents/notice-ways';
export { carryOverOwnerChoices } from './owners/directory';
export { formatCode, hashCode, issueOwnerCodes, makeCode, normalizeCode } from './owners/owner-codes';
export { asOwner } from './owners/owner-links.store';
export type { SubscriberDependent } from './subscribers/hooks';
export {
  isInAudience,
  mailable,
  refuseUnknownNeighbourhoods,
  unmailable,
  whereInAudience,
} from './subscribers/audience';
export { carryOverLeavers } from './subscribers/carry-over';
export { whereHasWords } from './subscribers/search-words';
export { normalizeMailbox } from './subscribers/subscription-requests';

export type PeopleHooks = BounceHooks & LotHooks & MailHooks & PhoneHooks & SubscriberHooks;

export const peopleDomain = {
  hooks: {
    bounceListeners: [refuseDelivery],
    importUndoers: [listImportUndoer, lotImportUndoer, balanceImportUndoer],
    mailTemplates: [welcomeTemplates],
    phoneTemplates: [codeTemplates],
    subscriberDependents: [
      { table: ties, reason: 'They are in the register of lots.' },
      consentSubscriberDependent,
    ],
    neighbourhoodTables: [
      { name: lots.name, isEdited: true, hasOne: true },
      { name: subscribers.name, isEdited: true },
      { name: 'content.subscription_requests', isEdited: false },
      ...[PHONES, PUSH_SUBSCRIPTIONS, TEXT_CODES].map((name) => ({ name, isEdited: false })),
    ],
  },
  kinds: (hooks) => [
    testMailKind,
    noticeConsentKind,
    createSubscriberKind(hooks),
    boardMemberKind,
    lotKind,
    tieKind,
  ],
  handlers: (runtime, hooks) => ({
    ...boardHandlers(runtime),
    ...bounceHandlers(runtime),
    ...lotImportHandlers(runtime),
    ...lotHandlers(runtime, hooks),
    ...mailingHandlers(runtime),
    ...noticeConsentHandlers(runtime),
    ...ownerHandlers(runtime),
    ...pushHandlers(runtime),
    ...textHandlers(runtime),
    ...webhookHandlers(runtime),
    ...subscriberHandlers(runtime),
    ...subscriberImportHandlers(runtime),
  }),
  jobs: (runtime, hooks, sendMail) => [
    mailingJobs(runtime, createChannels(runtime, hooks, sendMail)),
    { 'bin.empty': () => forgetUnusedNumbers(runtime.database) },
    bounceJobs(runtime, hooks),
    ownerLinkJobs(runtime, sendMail),
    subscriberJobs(runtime, sendMail),
    welcomeJobs(runtime),
  ],
} satisfies Domain<PeopleHooks>;
