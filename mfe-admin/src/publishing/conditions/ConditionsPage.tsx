import { apiQuery, EmptyState, PageHeading, QueryState, useCan, useDialog } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { CreateButton } from '../../core/frame/CreateButton';
import { ConditionCard } from './ConditionCard';
import { ConditionForm } from './ConditionForm';
import './conditions.css';

const conditionsQuery = apiQuery(['admin', 'conditions'], (api) => api('GET /api/admin/conditions'));

export function ConditionsPage() {
  const dialog = useDialog();
  const mayEdit = useCan('content');

  return (
    <>
      <PageHeading
        title="Conditions"
        subtitle="Tap what is true now. It shows on the home and status pages with the time. Nobody is emailed."
      />
      <QueryState
        query={useQuery({ ...conditionsQuery, refetchOnReconnect: 'always' })}
        failure="Failed to fetch conditions"
      >
        {(conditions) =>
          conditions.length === 0 ? (
            <EmptyState title="No lines yet">
              The board can add a line for whatever residents keep asking about, such as the roads.
            </EmptyState>
          ) : (
            <ul className="records">
              {conditions.map((condition) => (
                <ConditionCard key={condition.id} condition={condition} />
              ))}
            </ul>
          )
        }
      </QueryState>
      {mayEdit && (
        <div>
          <CreateButton>Add a Line</CreateButton>
        </div>
      )}
      {mayEdit && dialog.name === 'new' && <ConditionForm />}
    </>
  );
}
