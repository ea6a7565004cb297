import type { Subscriber } from '@cairn/contracts';
import { MergeDialog } from '../../core/frame/MergeDialog';
import { describeResident } from './describe-resident';

export function MergeResident({ resident }: { resident: Subscriber }) {
  const { id, name, email } = resident;
  return (
    <MergeDialog
      title="Merge Residents"
      description={`For someone who is on the list twice. This entry is kept: ${describeResident(resident)}.`}
      id={id}
      firstSearch={name?.split(' ').at(-1) ?? ''}
      find={(query, api) => api('GET /api/admin/subscribers', { query })}
      describe={describeResident}
      merge={(body, api) => api('POST /api/admin/subscribers/:id/merge', { params: { id }, body })}
      warning={`This entry gains the duplicate’s records, and any details that it lacks.${email ? ` Email goes only to ${email}.` : ''} The duplicate is deleted for good.`}
    />
  );
}
