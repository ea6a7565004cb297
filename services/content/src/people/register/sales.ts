import { ApiError, formatDate, type Sale } from '@cairn/contracts';
import { write, type Caller, type Database, type Writer } from '@cairn/runtime';
import type { SubscriberHooks } from '../subscribers/hooks';
import { saveDraft } from '../subscribers/save-draft';
import { openDraft } from '../subscribers/open-draft';
import { getLot } from './lots.reads';
import type { TieRow } from '../lots/lots.table';
import { savePeople } from './save-people';
import { findLastChange, hasOwners, planSale, planTakeBack } from '../lots/tie-rules';
import { lockTies, saveTies } from '../lots/save-ties';
import { scheduleWelcome } from './welcome';

function refuseIfFollowed(stored: TieRow[], on: string) {
  const last = findLastChange(stored);
  if (!last || last <= on) return;
  const message = `This lot has a later change of owner, on ${formatDate(last)}. Take that back first, or correct its date`;
  throw new ApiError(409, message, { on: message });
}

export function createSaleStore(database: Database, { subscriberDependents }: SubscriberHooks) {
  /** Someone who is on the list only by a mistaken sale would go on getting its mail. */
  async function removeMistakenBuyers(writer: Writer, erased: TieRow[]) {
    for (const { subscriberId, hasAddedPerson } of erased) {
      if (!subscriberId || !hasAddedPerson) continue;
      const draft = await openDraft(writer, [subscriberId]);
      const row = draft.get(subscriberId);
      let isInUse = row?.updatedAt !== row?.createdAt;
      for (const { table } of subscriberDependents)
        isInUse ||= Boolean(await writer.transaction(table.name).where({ subscriberId }).first());
      if (isInUse) continue;
      draft.remove(subscriberId);
      await saveDraft(writer, draft);
    }
  }

  return {
    record: (caller: Caller, lotId: string, { on, owners }: Sale) =>
      write(database, caller, async (writer) => {
        const stored = await lockTies(writer, lotId);
        const buyers = await savePeople(writer, owners, stored);
        if (!hasOwners(stored, on, buyers)) {
          refuseIfFollowed(stored, on);
          const plan = planSale(lotId, stored, on, buyers);
          await saveTies(writer, plan);
          await removeMistakenBuyers(writer, plan.erased);
          for (const { before, after } of plan.saved) if (!before) await scheduleWelcome(writer, after);
        }
        return getLot(writer.transaction, lotId);
      }),

    /** With no change of owner on that day it does nothing, so that a repeat cannot undo the sale before. */
    takeBack: (caller: Caller, lotId: string, on: string) =>
      write(database, caller, async (writer) => {
        const stored = await lockTies(writer, lotId);
        const plan = planTakeBack(stored, on);
        if (plan.saved.length + plan.erased.length > 0) refuseIfFollowed(stored, on);
        const gone = plan.saved.find(({ after }) => !after.subscriberId)?.after;
        if (gone)
          throw new ApiError(
            409,
            `${gone.formerName ?? 'The seller'} has since been deleted from the residents’ list. Record a sale to them instead`,
          );
        await saveTies(writer, plan);
        await removeMistakenBuyers(writer, plan.erased);
        return getLot(writer.transaction, lotId);
      }),
  };
}
