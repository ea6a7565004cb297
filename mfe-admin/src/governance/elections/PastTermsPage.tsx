import { formatDate, newPastTerm, type PastTerm } from '@cairn/contracts';
import {
  api,
  apiQuery,
  ArrowLink,
  EmptyState,
  PagedList,
  PageHeading,
  TextField,
  useDialog,
  usePaging,
} from '@cairn/ui';
import { FormDialog, useDialogForm } from '@cairn/ui/editing';
import { useQuery } from '@tanstack/react-query';
import { CreateButton } from '../../core/frame/CreateButton';
import { DeleteDialog } from '../../core/frame/DeleteDialog';
import { RecordButtons } from '../../core/frame/RecordButtons';
import { HistoryButton } from '../../core/frame/HistoryButton';

function TermForm({ term }: { term?: PastTerm }) {
  const form = useDialogForm({
    name: `past-term:${term?.id ?? 'new'}`,
    stored: {
      name: term?.name ?? '',
      position: term?.position ?? '',
      termStart: term?.termStart ?? '',
      termEnd: term?.termEnd ?? '',
    },
    schema: newPastTerm,
    record: term,
    run: (body, api) => api('POST /api/admin/past-terms', { body }),
    update: ({ id, updatedAt }, body, api) =>
      api('PUT /api/admin/past-terms/:id', { params: { id }, body: { ...body, updatedAt } }),
    success: 'The term is on record',
  });
  return (
    <FormDialog form={form} title={term ? 'Edit Past Term' : 'Add a Past Term'} submitLabel="Save Term">
      <TextField {...form.field('name')} label="Name" autoComplete="off" />
      <TextField {...form.field('position')} label="Position" />
      <div className="field-pair">
        <TextField {...form.field('termStart')} label="Term start" type="date" isOptional />
        <TextField {...form.field('termEnd')} label="Term end" type="date" />
      </div>
    </FormDialog>
  );
}

function TermCard({ term }: { term: PastTerm }) {
  const { id, name, position, termStart, termEnd } = term;
  const dialog = useDialog();
  return (
    <li className="card">
      <h2>{name}</h2>
      <p>{`${position}, ${termStart ? `from ${formatDate(termStart)} ` : ''}until ${formatDate(termEnd)}`}</p>
      <RecordButtons id={id} about={name}>
        <HistoryButton id={id} about={name} />
      </RecordButtons>
      {dialog.name === 'edit' && dialog.id === id && <TermForm term={term} />}
      <DeleteDialog
        id={id}
        title="Delete Past Term"
        question="Delete a term only if it was recorded by mistake."
        subject={`${name}, ${position}`}
        run={() => api('DELETE /api/admin/past-terms/:id', { params: { id } })}
        binId={id}
        success="The term is deleted"
        failure="Failed to delete the term"
      />
    </li>
  );
}

export function PastTermsPage() {
  const paging = usePaging(30);
  const query = useQuery(
    apiQuery(['admin', 'past-terms', paging], (api) => api('GET /api/past-terms', { query: paging })),
  );
  const dialog = useDialog();
  return (
    <>
      <ArrowLink to="/admin/board" isBack>
        Back to Board
      </ArrowLink>
      <PageHeading
        title="Past Boards"
        subtitle="Who served, and when. Residents see this list."
        action={<CreateButton>Add a Past Term</CreateButton>}
      />
      <PagedList query={query} paging={paging} failure="Failed to fetch past terms">
        {(terms) =>
          terms.length === 0 ? (
            <EmptyState title="No past terms yet">
              Each election adds the terms that it ends. You can add earlier ones by hand.
            </EmptyState>
          ) : (
            <ul className="records">
              {terms.map((term) => (
                <TermCard key={term.id} term={term} />
              ))}
            </ul>
          )
        }
      </PagedList>
      {dialog.name === 'new' && <TermForm />}
    </>
  );
}
