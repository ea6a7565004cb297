import type { Condition, ReportedCondition } from '@cairn/contracts';
import type { ConditionRow } from './conditions.store';

const isOld = ({ oldAt }: ConditionRow) => oldAt !== null && Date.parse(oldAt) <= Date.now();

export function presentCondition(row: ConditionRow): Condition {
  const { id, name, choices, hoursCurrent, value, reportedAt, createdAt, updatedAt } = row;
  return { id, name, choices, hoursCurrent, value, reportedAt, isOld: isOld(row), createdAt, updatedAt };
}

/** Only for a row that has a report. */
export function presentReported(row: ConditionRow) {
  const { id, name, value, reportedAt, oldAt } = row;
  return { id, name, value, reportedAt, oldAt, isOld: isOld(row) } as ReportedCondition;
}
