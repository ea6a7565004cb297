import { formatMoment, listChoices, type Condition } from '@cairn/contracts';
import { api, Badge, Button, useCan, useDialog } from '@cairn/ui';
import { useSave } from '@cairn/ui/editing';
import { DeleteDialog } from '../../core/frame/DeleteDialog';
import { HistoryButton } from '../../core/frame/HistoryButton';
import { RecordButtons } from '../../core/frame/RecordButtons';
import { ConditionForm } from './ConditionForm';
import { ReportForm } from './ReportForm';
import { useReport } from './useReport';

function Reported({ condition: { value, reportedAt, isOld } }: { condition: Condition }) {
  if (!reportedAt) return <p className="muted">Not shown to residents.</p>;
  return (
    <p>
      <b>{value}</b> <span className="muted">as of {formatMoment(reportedAt)}</span>{' '}
      {isOld && <Badge tone="caution">Out of date</Badge>}
    </p>
  );
}

function Choices({ condition: { id, name, choices, value: current } }: { condition: Condition }) {
  const dialog = useDialog();
  const { mutate, isPending, variables } = useSave({
    run: useReport(id),
    success: (reported) => ({
      title: 'Success',
      description: `${name} ${reported ? 'updated' : 'taken down'}`,
    }),
    failure: `Failed to update ${name}`,
  });
  const saves = (value: string | null) => ({
    about: name,
    disabled: isPending,
    isBusy: isPending && variables === value,
    onClick: () => mutate(value),
  });

  return (
    <>
      <div className="condition-choices">
        {listChoices(choices).map((value) => (
          <Button
            key={value}
            {...(value === current ? { icon: 'check' } : { look: 'outline' })}
            {...saves(value)}
          >
            {value}
          </Button>
        ))}
      </div>
      <div className="row condition-extras">
        {' '}
        <Button look="quiet" about={name} onClick={() => dialog.open('report', id)}>
          Other Words
        </Button>
        {current !== null && (
          <Button look="quiet" {...saves(null)}>
            Take Down
          </Button>
        )}
      </div>
    </>
  );
}

export function ConditionCard({ condition }: { condition: Condition }) {
  const { id, name } = condition;
  const dialog = useDialog();
  const isOpen = (wanted: string) => dialog.name === wanted && dialog.id === id;

  return (
    <li className="card">
      <h2 className="condition-name">{name}</h2>
      <Reported condition={condition} />
      <Choices condition={condition} />
      {isOpen('report') && <ReportForm condition={condition} />}
      {useCan('content') && (
        <>
          <RecordButtons id={id} about={name}>
            <HistoryButton id={id} about={name} />
          </RecordButtons>
          {isOpen('edit') && <ConditionForm condition={condition} />}
          <DeleteDialog
            id={id}
            title="Delete Line"
            question="To hide it from residents for a while, choose Take Down instead."
            subject={name}
            run={() => api('DELETE /api/admin/conditions/:id', { params: { id } })}
            binId={id}
            success="Line deleted"
            failure="Failed to delete the line"
          />
        </>
      )}
    </li>
  );
}
