import {
  knownProblemFields,
  requestChanges,
  type Api,
  type RequestChanges,
  type RequestDetails,
  type ListedRequest,
} from '@cairn/contracts';
import { SelectField, TextArea, TextField, useCan } from '@cairn/ui';
import { FormDialog, useDialogForm } from '@cairn/ui/editing';
import { toOptions } from '../../core/frame/to-options';
import type { KindsAndHandlers } from '../request-kinds/request-kinds.queries';
import { AskerFields, PlaceFields } from './AskerFields';
import { findAssignee, listEligible } from './describe';

const saving = ({ id, updatedAt }: ListedRequest) => ({
  schema: requestChanges,
  run: (body: RequestChanges, api: Api) =>
    api('PUT /api/admin/requests/:id', { params: { id }, body: { ...body, updatedAt } }),
  success: 'The request is saved',
  failure: 'Failed to save the request',
});

export function AssignForm({ request, setup }: { request: RequestDetails; setup: KindsAndHandlers }) {
  const isBoard = useCan('residents');
  const stored = {
    kind: request.kind,
    assigneeId: findAssignee(setup, request)?.id ?? '',
    dueOn: request.dueOn ?? '',
  };
  const form = useDialogForm({
    name: `request-assign:${request.id}`,
    stored,
    // Only a change is sent, so that a new kind can bring its own handler.
    toInput: ({ assigneeId, ...values }) => ({
      ...values,
      ...(assigneeId !== stored.assigneeId && { assigneeId }),
    }),
    ...saving(request),
  });
  const { field, values } = form;
  return (
    <FormDialog form={form} title="Assign Request" submitLabel="Save">
      <SelectField
        {...field('assigneeId')}
        label="Assigned to"
        hint="They get an email now, and a reminder before the deadline."
        options={[['', 'Nobody'], ...toOptions(listEligible(setup, values.kind))]}
      />
      {isBoard && (
        <>
          <SelectField
            {...field('kind')}
            label="Kind of request"
            hint="Another kind brings its own handler and deadline, unless you change those here."
            options={toOptions(setup.kinds)}
          />
          <div className="field-short">
            <TextField {...field('dueOn')} label="Deadline" type="date" max="9999-12-31" isOptional />
          </div>
        </>
      )}
    </FormDialog>
  );
}

export function DetailsForm({ asker }: { asker: ListedRequest }) {
  const { id, name, email, phone, location, lot } = asker;
  const form = useDialogForm({
    name: `request-details:${id}`,
    stored: {
      name,
      email: email ?? '',
      phone: phone ?? '',
      location: location ?? '',
      lotNumber: lot?.number ?? '',
    },
    ...saving(asker),
  });
  return (
    <FormDialog form={form} title="Edit Details" submitLabel="Save">
      {useCan('residents') && (
        <AskerFields
          field={form.field}
          emailHint="A new address gets a new private link, and the old links stop working."
        />
      )}
      <PlaceFields field={form.field} />
    </FormDialog>
  );
}

export function ProblemForm({ request: { id, problem } }: { request: RequestDetails }) {
  const form = useDialogForm({
    name: `request-problem:${id}`,
    stored: { title: problem?.title ?? '', description: problem?.description ?? '' },
    schema: knownProblemFields,
    run: (body, api) => api('PUT /api/admin/requests/:id/problem', { params: { id }, body }),
    success: 'Residents now see it above the request form',
    failure: 'Failed to publish it',
  });
  return (
    <FormDialog
      form={form}
      title={problem ? 'Edit Known Problem' : 'Publish as a Known Problem'}
      description="Everyone can read these words, and nothing else of the request. They come down when you close it."
      submitLabel="Publish"
    >
      <TextField
        {...form.field('title')}
        label="Title"
        hint="Such as “Tree down across Larch Lane”. Leave out names."
      />
      <TextArea {...form.field('description')} label="What is being done" isOptional />
    </FormDialog>
  );
}
