import { inBatches, findLatest, nextTimestamps, type CarryOver } from '@cairn/runtime';
import { hashEmail, listLeavers, rememberLeavers } from './leavers';
import { listHolders, subscribers } from './subscribers.table';
import { LINKS } from './subscription-links';
import { closeRequests } from './subscription-requests';

/** After a restore, keeps later unsubscribes, and the unsubscribe links in mail sent since the backup. */
export const carryOverLeavers: CarryOver = async (replaced) => {
  const unsubscribed = await replaced(subscribers.name)
    .where({ status: 'unsubscribed' })
    .pluck<string[]>('email');
  const leavers = new Set([...(await listLeavers(replaced)), ...unsubscribed.map(hashEmail)]);
  const lastChange =
    (await findLatest(replaced('runtime.history').where({ kind: subscribers.kind }), 'at')) ?? '';
  // There is one for each mail that was sent, which is too many to hold in memory.
  await replaced.raw(`
    create temporary table mailed_links on commit drop as
    select "tokenHash", email, link."createdAt" from ${LINKS} link join ${subscribers.name} on id = "subscriberId"`);

  return async ({ transaction, saveAll }) => {
    await transaction.raw(`
      insert into ${LINKS} ("tokenHash", "subscriberId", "createdAt")
      select "tokenHash", id, link."createdAt" from mailed_links link join ${subscribers.name} using (email)
      where status <> 'shared' on conflict do nothing`);

    const holders = await listHolders(transaction).whereNot({ status: 'unsubscribed' });
    // If the backup is newer than the replaced site, they may have resubscribed.
    for (const { email, updatedAt } of holders)
      if (email && updatedAt > lastChange) leavers.delete(hashEmail(email));
    await rememberLeavers(transaction, [...leavers]);
    const left = holders.filter(({ email }) => email && leavers.has(hashEmail(email)));
    await saveAll(
      subscribers,
      left.map((before) => ({
        before,
        after: { ...before, ...nextTimestamps(before), status: 'unsubscribed' as const },
      })),
    );
    await inBatches(left, (rows) => closeRequests(transaction, ...rows.map(({ id }) => id)));
    if (left.length === 0) return [];
    return [
      left.length === 1
        ? '1 resident unsubscribed since, and stays off the list.'
        : `${left.length} residents unsubscribed since, and stay off the list.`,
    ];
  };
};
