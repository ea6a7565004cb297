import {
  ApiError,
  badInput,
  type MyLot,
  type OwnChanges,
  type OwnDetails,
  type OwnLot,
} from '@cairn/contracts';
import { groupBy, refuseStale, write, type Caller, type Database, type Writer } from '@cairn/runtime';
import { getSettings } from '../../core';
import { lots, tiesOn, orderByNumber, type LotRow, type TieRow } from '../lots/lots.table';
import { isOwnBalance } from '../lots/tie-rules';
import { giveConsent, withdrawConsent } from '../notice-consents/notice-consents.store';
import { listNoticeWays } from '../notice-consents/notice-ways';
import { changeResident } from '../subscribers/subscribers.store';
import { listHolders, subscribers, type SubscriberRow } from '../subscribers/subscribers.table';
import { directoryEntries, saveListing } from './directory';
import { asOwner, requestLink } from './owner-links.store';
import { openLinks } from './owner-links.table';

const BY_OWNER = 'The owner';

async function listOwnLots(database: Database, ownerIds: string[]) {
  const owned = tiesOn(database).where({ role: 'owner' }).whereIn('subscriberId', ownerIds);
  const ownTies = await owned.clone().select<TieRow[]>('tie.*');
  const rows = (await orderByNumber(
    database({ lot: lots.name }).whereIn('id', owned.select('lotId')),
  )) as LotRow[];
  const people = await tiesOn(database)
    .join({ person: subscribers.name }, 'person.id', 'subscriberId')
    .whereRaw('"lotId" = any(?) and name is not null', [rows.map(({ id }) => id)])
    .orderByRaw(`role <> 'owner', role, name`)
    .select<(OwnLot['people'][number] & { lotId: string })[]>('lotId', 'name', 'role');
  const theirs = rows.filter((lot) => ownTies.some((tie) => tie.lotId === lot.id && isOwnBalance(lot, tie)));
  const byLot = groupBy(people, ({ lotId }) => lotId);
  return rows.map(({ id, number, address, parcel, neighbourhood, weight, balance, balanceOn }): OwnLot => ({
    ...{ id, number, address, parcel, neighbourhood, weight },
    balance:
      balance !== null && balanceOn && theirs.some((lot) => lot.id === id)
        ? { amount: balance, on: balanceOn }
        : null,
    people: (byLot.get(id) ?? []).map(({ name, role }) => ({ name, role })),
  }));
}

async function listOwnDetails(database: Database, ids: string[]) {
  const rows = await database<SubscriberRow>(subscribers.name).whereIn('id', ids).orderBy(['name', 'id']);
  const ways = await listNoticeWays(database, ids);
  const entries = await directoryEntries(database).whereIn('subscriberId', ids);
  const waiting = await openLinks(database).whereIn('subscriberId', ids).orderBy('createdAt', 'desc');
  return rows.map(({ id, name, email, address, phone, otherPhone, updatedAt }): OwnDetails => {
    const { way = 'paper', reasonCode = 'no-consent' } = ways.get(id) ?? {};
    const entry = entries.find(({ subscriberId }) => subscriberId === id);
    return {
      ...{ id, name, email, address, phone, otherPhone, updatedAt },
      newEmail: waiting.find(({ subscriberId }) => subscriberId === id)?.email ?? null,
      notice: { way, reason: reasonCode, consentedOn: ways.get(id)?.consent?.givenOn ?? null },
      listing: entry ? { showsEmail: entry.showsEmail, showsPhone: entry.showsPhone } : null,
    };
  });
}

export async function readMyLot(database: Database, ownerIds: string[]): Promise<MyLot> {
  const [owned, people, { paymentUrl }] = await Promise.all([
    listOwnLots(database, ownerIds),
    listOwnDetails(database, ownerIds),
    getSettings(database),
  ]);
  return { lots: owned, people, paymentUrl };
}

async function chooseEmail(writer: Writer, { id, email }: SubscriberRow) {
  const { transaction } = writer;
  if (!email)
    throw badInput({ notice: 'Notice by email needs an email. Add one, confirm it, and then choose this' });
  const holder = await listHolders(transaction).where({ email }).first();
  if (holder?.status === 'unsubscribed')
    throw badInput({
      notice: 'You have unsubscribed from our email. Subscribe again under Get Updates, and then choose this',
    });
  // Their own word overrules a note that they want paper, and a mailbox that once refused mail.
  if (holder && holder.status !== 'subscribed')
    await changeResident(writer, holder.id, { status: 'subscribed' });
  // A consent that stands keeps its first date.
  if (!(await listNoticeWays(transaction, [id])).get(id)?.mailToId)
    await giveConsent(writer, id, { source: 'My Lot, on the website', recordedBy: BY_OWNER });
}

export const changeOwnDetails = (
  database: Database,
  caller: Caller,
  id: string,
  { updatedAt, email, notice, listing, ...details }: OwnChanges,
) =>
  write(database, asOwner(caller), async (writer) => {
    const { transaction } = writer;
    if (!caller.ownerIds?.includes(id)) throw new ApiError(404, 'Owner not found');
    const before = await writer.lock(subscribers, { id });
    const isEdited = Object.entries(details).some(
      ([field, value]) => value !== before[field as keyof typeof details],
    );
    // A second press of the button changes nothing, and so is no conflict.
    if (isEdited) {
      refuseStale(before, updatedAt);
      await changeResident(writer, id, details);
    }
    if (notice === 'email') await chooseEmail(writer, before);
    if (notice === 'paper') await withdrawConsent(writer, id, BY_OWNER);
    if (listing !== undefined) await saveListing(transaction, id, listing);
    if (email && email !== before.email)
      await requestLink(writer, { purpose: 'new-email', subscriberId: id, email });
    const [saved] = await listOwnDetails(transaction, [id]);
    return saved as OwnDetails;
  });
