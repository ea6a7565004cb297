import { nextTimestamps, type CarryOver } from '@cairn/runtime';
import { noticeConsents, type ConsentRow } from './notice-consents.table';

type Ending = Pick<ConsentRow, 'id' | 'ending' | 'endedAt' | 'endedBy'>;

/** After a restore, a consent that ended since the backup stays ended. */
export const carryOverWithdrawals: CarryOver = async (replaced) => {
  // Deleting a person deletes their consents, but history still says that one changed, which only an ending does.
  const remembered = await replaced('runtime.history')
    .where({ kind: noticeConsents.kind, action: 'updated' })
    .select<Ending[]>('recordId as id', 'at as endedAt', 'actorName as endedBy');
  const ended = await replaced(noticeConsents.name)
    .whereNotNull('ending')
    .select<Ending[]>('id', 'ending', 'endedAt', 'endedBy');
  const endings = new Map([...remembered, ...ended].map((ending) => [ending.id, ending]));

  return async ({ transaction, saveAll }) => {
    const revived = await transaction<ConsentRow>(noticeConsents.name)
      .whereNull('ending')
      .whereRaw('id = any(?)', [[...endings.keys()]]);
    await saveAll(
      noticeConsents,
      revived.map((before) => ({
        before,
        after: {
          ...before,
          ...nextTimestamps(before),
          ending: 'withdrawn' as const,
          ...endings.get(before.id),
        },
      })),
    );
    if (revived.length === 0) return [];
    return [
      revived.length === 1
        ? '1 consent to notice by email ended since, and stays ended.'
        : `${revived.length} consents to notice by email ended since, and stay ended.`,
    ];
  };
};
