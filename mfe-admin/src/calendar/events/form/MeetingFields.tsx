import { formatNoticePeriod } from '@cairn/contracts';
import { SelectField, TextArea, useCan } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import type { FieldsProps } from './values';
import { rulesQuery } from '../../meetings/meetings.queries';
import { isMeeting } from '../../meetings/meetings';

export function MeetingFields({ field, values, event }: FieldsProps) {
  const givesNotice = useCan('residents');
  const { data, isError } = useQuery({ ...rulesQuery, enabled: givesNotice });
  if (!isMeeting(values) && !(event && isMeeting(event))) return null;

  const rules = (data?.items ?? []).map(
    (rule) => [rule.id, `${rule.name}: ${formatNoticePeriod(rule)}`] as const,
  );
  const reach = values.isRecurring
    ? 'It holds for every date of the series.'
    : 'The dashboard counts down to its last day.';
  const ruleHint = data?.total === 0 ? 'There are no rules yet. Add them under Notices.' : reach;
  return (
    <>
      <TextArea
        {...field('agenda')}
        label="Agenda"
        hint={
          values.isRecurring
            ? `One item to a line. It is for ${event ? 'this date' : 'the first date'} only.`
            : 'One item to a line. Residents see it as soon as you save.'
        }
        isOptional
      />
      {givesNotice && (
        <SelectField
          {...field('noticeRuleId')}
          label="Notice rule"
          hint={isError ? 'The rules could not be fetched. Saving keeps the one that is set.' : ruleHint}
          options={{ '': 'No rule', ...Object.fromEntries(rules) }}
        />
      )}
    </>
  );
}
