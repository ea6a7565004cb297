import { yieldToEventLoop, type ImportedRow, type Kept, type Undoer } from '../../core';
import { DELIVERIES } from '../mailings/mailings.store';
import type { SubscriberHooks } from '../subscribers/hooks';
import { subscribers, type SubscriberRow } from '../subscribers/subscribers.table';
import { draftWholeList, refuseSecondImport, saveWholeList } from './whole-list';

const STAYS_OFF = 'They unsubscribed, so they stay unsubscribed.';

function findReasonToKeep(
  { before, current, isEdited }: ImportedRow<SubscriberRow>,
  reasons: Map<string, string>,
) {
  if (isEdited)
    return current.status === 'unsubscribed'
      ? STAYS_OFF
      : 'Their details or choices have changed since the import.';
  return before ? undefined : reasons.get(current.id);
}

/** Anyone whom the file marked as unsubscribed stays so; the draft enforces that. */
export const listImportUndoer: Undoer<SubscriberHooks> = {
  kind: 'residents',
  async undo(writer, { lockRows }, { subscriberDependents }) {
    const { transaction } = writer;
    await refuseSecondImport(transaction);
    const rows = await lockRows(subscribers);
    const { list, draft } = await draftWholeList(transaction);
    const reasons = new Map<string, string>();
    for (const { table, reason } of subscriberDependents)
      for (const id of await transaction(table.name).distinct().pluck<string[]>('subscriberId'))
        reasons.set(id, reason);

    const kept: Kept[] = [];
    // Sharers go first, so that a subscription is not handed from one to the next.
    const isHolder = ({ current }: ImportedRow<SubscriberRow>) => Number(current.status !== 'shared');
    for (const row of rows.sort((one, other) => isHolder(one) - isHolder(other))) {
      await yieldToEventLoop();
      const { before, current } = row;
      const keep = (reason: string) =>
        kept.push({ ids: [current.id], title: current.name ?? current.email ?? '', reason });
      const reason = findReasonToKeep(row, reasons);
      if (reason) keep(reason);
      else if (!before) draft.remove(current.id);
      else {
        const { status } = draft.put(current.id, {
          ...before,
          status: before.status === 'shared' ? undefined : before.status,
        });
        if (status === 'unsubscribed' && before.status !== status) keep(STAYS_OFF);
      }
    }
    await saveWholeList(writer, list, draft);

    // A site with no mail server keeps each mail as a file, which this event deletes.
    const withSavedMail = new Set(
      await transaction(DELIVERIES).where({ state: 'saved' }).distinct().pluck<string[]>('recipientId'),
    );
    for (const { id } of draft.listRemoved())
      if (withSavedMail.has(id)) await writer.emit('subscriber.deleted', id);
    return kept;
  },
};
