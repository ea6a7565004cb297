import { importStatuses, type ImportLine } from '@cairn/contracts';
import { api, Button, Pager, Section, useDialog, usePaging } from '@cairn/ui';
import { ConfirmDelete } from '@cairn/ui/editing';
import { FinishForm } from './FinishForm';
import { LineForm } from './LineForm';
import { formatFiles } from './minutes-imports.queries';
import { ReviewRow } from './ReviewRow';

function Tally({ lines }: { lines: ImportLine[] }) {
  const counts = Object.entries(importStatuses).map(([status, label]) => ({
    label,
    count: lines.filter((line) => line.status === status).length,
  }));
  const held = lines.filter(({ heldBecause, isReleased }) => heldBecause && !isReleased);
  return (
    <dl className="review-tally" aria-live="polite">
      {[...counts, { label: 'Held back', count: held.length }].map(
        ({ label, count }) =>
          count > 0 && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{count.toLocaleString('en-US')}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

export function Review({ lines, isSending }: { lines: ImportLine[]; isSending: boolean }) {
  const { limit, offset } = usePaging(50);
  const dialog = useDialog();
  const edited = dialog.name === 'edit' && lines.find(({ id }) => id === dialog.id);
  const isBusy = isSending || lines.some(({ status }) => status === 'waiting');
  const hasReady = lines.some(({ status }) => status === 'ready');

  return (
    <Section title="Check Before Importing">
      <div className="heading">
        <Tally lines={lines} />
        <div className="row">
          {(isBusy || hasReady) && (
            <Button isBusy={isBusy} onClick={() => dialog.open('import')}>
              {isBusy ? 'Reading the Files' : 'Import What Is Ready'}
            </Button>
          )}
          <Button look="quiet" icon="trash" disabled={isSending} onClick={() => dialog.open('delete')}>
            Clear the List
          </Button>
        </div>
      </div>
      <table className="review">
        <thead>
          <tr>
            <th scope="col">File</th>
            <th scope="col">Meeting</th>
            <th scope="col">What will happen</th>
          </tr>
        </thead>
        <tbody>
          {lines.slice(offset, offset + limit).map((line) => (
            <ReviewRow key={line.id} line={line} />
          ))}
        </tbody>
      </table>
      <Pager limit={limit} offset={offset} total={lines.length} />
      {edited && <LineForm line={edited} />}
    </Section>
  );
}

/** Separate from the review, so that they stay mounted after its last row is gone. */
export function ReviewDialogs({ lines }: { lines: ImportLine[] }) {
  const dialog = useDialog();
  if (dialog.name === 'import') return <FinishForm lines={lines} />;
  if (dialog.name !== 'delete') return null;
  return (
    <ConfirmDelete
      title="Clear the List"
      question="Take these files and your answers off the list? What you have already imported stays."
      subject={formatFiles(lines.length)}
      run={() => api('DELETE /api/admin/minutes-import')}
      success="The list is cleared"
      failure="Failed to clear the list"
    />
  );
}
