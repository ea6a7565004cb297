import {
  ApiError,
  DAYS_TO_CONFIRM,
  EVERYTHING,
  type Choices,
  type Subscription,
  type Preferences,
} from '@cairn/contracts';
import { countRows, write, type Caller, type Database, type Writer } from '@cairn/runtime';
import { ties } from '../lots/lots.table';
import { forgetLeaver } from './leavers';
import { pickChoices } from './subscribers.presenter';
import { listHolders, subscribers, type SubscriberRow } from './subscribers.table';
import { findLink } from './subscription-links';
import {
  closeRequests,
  normalizeMailbox,
  openRequests,
  REQUESTS,
  requestsWithin,
} from './subscription-requests';

const MAX_MAILS_PER_DAY = 3;
/** The same request within this time is a double click or a reload. */
const REPEAT = '10 minutes';

const deadLink = () => new ApiError(404, 'This link no longer works');

/** Whose link this is, and what it would confirm. */
async function findLinkOwner(database: Database, token: string) {
  const link = await findLink(database, token);
  if (!link) throw deadLink();
  const query = database<SubscriberRow>(subscribers.name).where({ id: link.subscriberId });
  const row = await (database.isTransaction ? query.forUpdate() : query).first();
  if (!row?.email) throw deadLink();
  const request = link.requestId && (await openRequests(database).where({ id: link.requestId }).first());
  const requested = request ? pickChoices(request) : null;
  const subscription: Subscription = { email: row.email, status: row.status, ...pickChoices(row), requested };
  return { id: row.id, subscription };
}

async function mayMail({ transaction }: Writer, mailbox: string) {
  // Locked, so that concurrent requests cannot all pass the limit.
  await transaction.raw('select pg_advisory_xact_lock(hashtext(?))', [mailbox]);
  return (await countRows(requestsWithin(transaction, '1 day').where({ mailbox }))) < MAX_MAILS_PER_DAY;
}

/** What residents do for themselves. */
export function createSubscriptionStore(database: Database) {
  /** `decide` returns the changes, or undefined if they have been made already. */
  const updateByToken = (
    caller: Caller,
    token: string,
    decide: (subscription: Subscription) => Partial<SubscriberRow> | undefined,
  ) =>
    write(database, caller, async (writer) => {
      const { id, subscription } = await findLinkOwner(writer.transaction, token);
      const set = decide(subscription);
      if (set) await writer.update(subscribers, { where: { id }, set });
      if (set?.isConfirmed) await forgetLeaver(writer.transaction, subscription.email);
      await closeRequests(writer.transaction, id);
      return (await findLinkOwner(writer.transaction, token)).subscription;
    });

  return {
    /** Mails a link to confirm. Someone who is already on the list stays exactly as they are. */
    request: (caller: Caller, email: string, preferences: Preferences) =>
      write(database, caller, async (writer) => {
        const { transaction } = writer;
        const mailbox = normalizeMailbox(email);
        if (!(await mayMail(writer, mailbox))) return;

        const choices: Choices = {
          neighbourhoods: preferences.neighbourhoods ?? EVERYTHING.neighbourhoods,
          topics: preferences.topics ?? EVERYTHING.topics,
          frequency: preferences.frequency ?? EVERYTHING.frequency,
        };
        const { id: subscriberId } =
          (await listHolders(transaction).where({ email }).forKeyShare().first()) ??
          (await writer.create(subscribers, { email, ...choices, status: 'pending' }));
        const asked = { subscriberId, mailbox, isOpen: true, ...choices };
        if (await requestsWithin(transaction, REPEAT).where(asked).first()) return;
        const [{ id }] = (await transaction(REQUESTS).insert(asked, ['id'])) as [{ id: string }];
        await writer.emit('subscription.mail', id);
      }),

    check: async (token: string) => (await findLinkOwner(database, token)).subscription,

    confirm: (caller: Caller, token: string) =>
      updateByToken(caller, token, ({ requested, status }) => {
        if (requested) return { ...requested, status: 'subscribed', isConfirmed: true };
        if (status !== 'subscribed') throw deadLink();
        return undefined;
      }),

    change: (caller: Caller, token: string, preferences: Preferences) =>
      updateByToken(caller, token, ({ status }) => {
        if (status !== 'subscribed' && status !== 'refused')
          throw new ApiError(409, 'You are not subscribed, so there is nothing to change');
        return preferences;
      }),

    unsubscribe: (caller: Caller, token: string) =>
      updateByToken(caller, token, ({ status }) =>
        status === 'unsubscribed' ? undefined : { status: 'unsubscribed' },
      ),

    /** Deletes expired requests, and the subscribers who never confirmed. */
    async forgetUnconfirmed() {
      const isOld = database.raw('"createdAt" < now() - make_interval(days => ?)', [DAYS_TO_CONFIRM]);
      await database(REQUESTS).where(isOld).delete();
      await database(subscribers.name)
        .where({ status: 'pending' })
        .where(isOld)
        .whereNotIn('id', database(REQUESTS).select('subscriberId'))
        .whereNotIn('id', database(ties.name).whereNotNull('subscriberId').select('subscriberId'))
        .delete();
    },
  };
}
