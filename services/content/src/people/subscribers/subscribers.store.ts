import {
  ApiError,
  badInput,
  EMAIL_TAKEN,
  subscriberStatuses,
  type NewSubscriber,
  type Paging,
  type SubscriberChanges,
  type SubscriberFilter,
  type SubscriberStatus,
} from '@cairn/contracts';
import {
  isDuplicate,
  firstOrThrow,
  paginate,
  refuseStale,
  write,
  type Caller,
  type Database,
  type Query,
  type Writer,
} from '@cairn/runtime';
import { ties } from '../lots/lots.table';
import { rememberReplaced } from '../lots/replaced-details';
import { releaseTies } from '../lots/resident-ties';
import { unmailable } from './audience';
import type { ListDraft } from './list-draft';
import { openDraft } from './open-draft';
import { saveDraft } from './save-draft';
import { whereHasWords } from './search-words';
import { subscribers, type SubscriberRow } from './subscribers.table';
import { closeRequests } from './subscription-requests';
import { recordConsent, releaseNumber } from './text-consent';

const LEFT = 'They unsubscribed, so only they can subscribe again, on the Get Updates page';
const SEARCHED = `concat_ws(' ', name, email, "unusableEmail", address, "propertyAddress", phone, "otherPhone", replace(concat(phone, "otherPhone"), ' ', ''), array_to_string(neighbourhoods, ' '))`;

const byName = (query: Query, paging: Paging) =>
  paginate<SubscriberRow>(query.orderByRaw('lower(coalesce(name, email)), id'), paging);

function refuseTakenEmail(error: unknown): never {
  throw isDuplicate(error) ? new ApiError(409, EMAIL_TAKEN, { email: EMAIL_TAKEN }) : error;
}

const canBeReached = (row: SubscriberRow) =>
  Boolean(row.email ?? row.address ?? row.phone ?? row.otherPhone ?? row.propertyAddress);

/** Applies and validates the board's changes in the draft. A lot's address reaches its people. */
function edit(
  draft: ListDraft,
  id: string | undefined,
  { sharesEmail, textAlerts, isLandline, ...changes }: SubscriberChanges,
  isOnLot = false,
) {
  const before = id === undefined ? undefined : draft.get(id);
  const row = draft.put(id, changes);
  const { email, name, status } = row;
  if (!canBeReached(row) && !isOnLot && (!before || canBeReached(before)))
    throw badInput({ email: 'Give an email, a mailing address or a phone' });
  if (!email && !name) throw badInput({ name: 'Name is required for someone with no email' });
  if (status === 'shared' && email !== before?.email && !sharesEmail)
    throw new ApiError(409, EMAIL_TAKEN, { email: EMAIL_TAKEN });
  if (status === 'shared' && !name)
    throw badInput({ name: 'Name is required for someone who shares an email' });

  const holder = draft.findHolder(email);
  const after =
    holder && status === 'shared' && changes.status ? draft.put(holder.id, { status: changes.status }) : row;
  const isLeaving = changes.status ? changes.status === 'unsubscribed' : before?.status === 'unsubscribed';
  if (after.status === 'unsubscribed' && !isLeaving) throw new ApiError(409, LEFT, { email: LEFT });
  return row;
}

export async function changeResident(
  writer: Writer,
  id: string,
  { updatedAt, ...changes }: SubscriberChanges,
) {
  const before = await writer.lock(subscribers, { id });
  refuseStale(before, updatedAt);
  const draft = await openDraft(writer, [id], [changes.email]);
  const isOnLot = Boolean(await writer.transaction(ties.name).where({ subscriberId: id }).first());
  const row = edit(draft, id, changes, isOnLot);
  await saveDraft(writer, draft);
  if (isOnLot) await rememberReplaced(writer.transaction, 'subscriberId', [{ before, after: row }]);
  if (row.status !== before.status) await closeRequests(writer.transaction, id);
  return recordConsent(writer, row, changes, before);
}

export function createSubscriberStore(database: Database) {
  const all = () => database<SubscriberRow>(subscribers.name);

  return {
    list({ search, status, ...paging }: SubscriberFilter) {
      const query = all().where({ ...(status && { status }) });
      return byName(whereHasWords(query, SEARCHED, search), paging);
    },

    unmailable: (neighbourhoods: string[], paging: Paging) =>
      byName(unmailable(database, neighbourhoods), paging),

    async counts() {
      const rows = await all()
        .groupBy('status')
        .count()
        .select<{ status: string; count: number }[]>('status');
      const getCount = (wanted: string) => rows.find(({ status }) => status === wanted)?.count ?? 0;
      const counts = Object.keys(subscriberStatuses).map((status) => [status, getCount(status)]);
      return Object.fromEntries(counts) as Record<SubscriberStatus, number>;
    },

    get: (id: string) => firstOrThrow(subscribers, all().where({ id })),

    /** Sends no confirmation mail: the board is responsible for having their consent. */
    create: (caller: Caller, fields: NewSubscriber) =>
      write(database, caller, async (writer) => {
        const draft = await openDraft(writer, [], [fields.email]);
        const row = edit(draft, undefined, fields);
        await saveDraft(writer, draft);
        return recordConsent(writer, row, fields);
      }).catch(refuseTakenEmail),

    update: (caller: Caller, id: string, changes: SubscriberChanges) =>
      write(database, caller, (writer) => changeResident(writer, id, changes)).catch(refuseTakenEmail),

    erase: (caller: Caller, id: string) =>
      write(database, caller, async (writer) => {
        const draft = await openDraft(writer, [id]);
        const row = draft.get(id);
        await releaseTies(writer, id, row?.name ?? null);
        draft.remove(id);
        await saveDraft(writer, draft);
        await releaseNumber(writer, row?.textNumber);
      }),
  };
}
