import { formatDate, type FieldChange, type ImportReport } from '@cairn/contracts';
import { slotToDate, type Plan } from '../series/plan';
import type { Draft } from '../series/series.store';
import { listPlanChanges } from '../series/wording';

/** The fields that identify an event in the report. */
function summarize(plan: Plan) {
  const { recurrence, details } = plan;
  const labels = [
    'When',
    'Location',
    recurrence.isRecurring && 'Repeats',
    details.status === 'cancelled' && 'Status',
  ];
  return listPlanChanges(null, plan).filter(({ label }) => labels.includes(label));
}

function listExtraDates(before: Plan, after: Plan): FieldChange[] {
  const [had, has] = [new Set(before.extraSlots), new Set(after.extraSlots)];
  const word = (isThere: boolean) => (isThere ? 'On the calendar' : 'Not on the calendar');
  return [...had, ...has]
    .filter((slot) => had.has(slot) !== has.has(slot))
    .map((slot) => ({
      label: formatDate(slotToDate(slot)),
      before: word(had.has(slot)),
      after: word(has.has(slot)),
    }));
}

/** The report line for a draft, or none if no date would change. */
export function describeDraft({ before, after, created, updated, removed }: Draft): ImportReport['changes'] {
  const dates = created + updated + removed;
  if (dates === 0) return [];
  const { title } = (before ?? after).plan.details;
  if (!before) return [{ title, action: 'added', dates, fields: summarize(after.plan) }];
  if (after.deletedAt) return [{ title, action: 'removed', dates, fields: summarize(before.plan) }];
  const fields = [...listPlanChanges(before.plan, after.plan), ...listExtraDates(before.plan, after.plan)];
  return [{ title, action: 'changed', dates, fields }];
}
