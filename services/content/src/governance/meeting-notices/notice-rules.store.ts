import { badInput, type NoticeRule, type Paging } from '@cairn/contracts';
import { paginate, write, type Caller, type Database, type StoredRow, type Table } from '@cairn/runtime';
import { detachNoticeRule, lockCalendar } from '../../calendar';
import { createRowEdits } from '../../core';

export type RuleRow = NoticeRule &
  StoredRow & {
    /** The series that used it when it was deleted, to reattach on restore. */
    formerSeriesIds: string[];
  };

export const noticeRules: Table<RuleRow> = {
  name: 'content.notice_rules',
  kind: 'notice-rule',
  notFound: 'Notice rule not found',
  isPublic: () => false,
  isNeverShown: true,
};

export const visibleRules = (database: Database) =>
  database<RuleRow>(noticeRules.name).whereNull('deletedAt');

export async function checkNoticeRule(
  database: Database,
  { noticeRuleId: id }: { noticeRuleId?: string | null },
) {
  if (id && !(await visibleRules(database).where({ id }).first())) {
    throw badInput({ noticeRuleId: 'That notice rule is not on the list. Choose another' });
  }
}

function checkPeriod({ leastDays = 0, mostDays }: Partial<RuleRow>): undefined {
  if (mostDays != null && mostDays < leastDays) {
    throw badInput({ mostDays: 'Most days before must not be less than fewest days before' });
  }
}

export function createRuleStore(database: Database) {
  return {
    list: (paging: Paging) => paginate<RuleRow>(visibleRules(database).orderByRaw('lower(name), id'), paging),

    ...createRowEdits(database, noticeRules, checkPeriod),

    /** Its meetings are left with no rule. */
    remove: (caller: Caller, id: string) =>
      write(database, caller, async (writer) => {
        await lockCalendar(writer.transaction);
        await writer.remove(noticeRules, { id });
        const formerSeriesIds = await detachNoticeRule(writer, id);
        await writer.transaction(noticeRules.name).where({ id }).update({ formerSeriesIds });
      }),
  };
}
