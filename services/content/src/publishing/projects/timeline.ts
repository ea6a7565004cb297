import { badInput, type NewProject } from '@cairn/contracts';

/** A project cannot end before it starts; that is nearly always a mistyped year. */
export function checkTimeline({
  startDate,
  expectedCompletion,
  actualCompletion,
}: Partial<NewProject>): undefined {
  const isBeforeStart = (date?: string | null) => date && startDate && date < startDate;
  if (isBeforeStart(expectedCompletion)) {
    throw badInput({ expectedCompletion: 'Expected completion cannot be before the start date' });
  }
  if (isBeforeStart(actualCompletion)) {
    throw badInput({ actualCompletion: 'Actual completion cannot be before the start date' });
  }
}
