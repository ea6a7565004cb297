import {
  formatList,
  mayHandle,
  newRequestKind,
  requestPurposes,
  type RequestHandler,
  type RequestKind,
} from '@cairn/contracts';
import { CheckboxField, RadioField, SelectField, TextArea, TextField } from '@cairn/ui';
import { FormDialog, useDialogForm } from '@cairn/ui/editing';
import { namesInField, namesToField, TicksField } from '../../core/frame/TicksField';
import { toOptions } from '../../core/frame/to-options';

function toFormValues(handlers: RequestHandler[], kind?: RequestKind) {
  const exists = (id: string | null | undefined) => handlers.some((handler) => handler.id === id);
  return {
    name: kind?.name ?? '',
    description: kind?.description ?? '',
    questions: kind?.questions ?? '',
    days: String(kind?.days ?? ''),
    dayType: kind?.isBusinessDays ? 'business' : 'calendar',
    purpose: kind?.purpose ?? 'general',
    assigneeId: (exists(kind?.assigneeId) && kind?.assigneeId) || '',
    handlerIds: namesToField(kind?.handlerIds.filter(exists)),
    isOffered: kind?.isOffered === false ? '' : 'yes',
  };
}

export function KindForm({ kind, handlers }: { kind?: RequestKind; handlers: RequestHandler[] }) {
  const form = useDialogForm({
    name: `request-kind:${kind?.id ?? 'new'}`,
    stored: toFormValues(handlers, kind),
    schema: newRequestKind,
    toInput: ({ dayType, handlerIds, isOffered, ...values }) => ({
      ...values,
      isBusinessDays: dayType === 'business',
      handlerIds: namesInField(handlerIds),
      isOffered: Boolean(isOffered),
    }),
    record: kind,
    run: (body, api) => api('POST /api/admin/request-kinds', { body }),
    update: ({ id, updatedAt }, body, api) =>
      api('PUT /api/admin/request-kinds/:id', { params: { id }, body: { ...body, updatedAt } }),
    success: 'The kind of request is saved',
    failure: 'Failed to save the kind of request',
  });
  const { field, values } = form;
  const others = handlers.filter(({ isBoard }) => !isBoard);
  const chosen = { assigneeId: values.assigneeId, handlerIds: namesInField(values.handlerIds) };
  const leaving = others.filter((other) => kind && mayHandle(other, kind) && !mayHandle(other, chosen));

  return (
    <FormDialog form={form} title={kind ? 'Edit Kind' : 'New Kind of Request'} submitLabel="Save Kind">
      <TextField {...field('name')} label="Name" />
      <TextField
        {...field('description')}
        label="Description"
        hint="A sentence that helps residents choose."
        isOptional
      />
      <TextArea
        {...field('questions')}
        label="Questions"
        hint="One on each line. The form always asks what, where and who."
        rows={3}
        isOptional
      />
      <div className="field-pair">
        <TextField {...field('days')} label="Days allowed" inputMode="numeric" isOptional />
        <SelectField
          {...field('dayType')}
          label="Counted as"
          options={{ calendar: 'Calendar days', business: 'Business days (Mon–Fri)' }}
        />
      </div>
      <SelectField
        {...field('assigneeId')}
        label="Who handles it"
        hint="They get each new request by email, and its reminders."
        options={[['', 'The board’s email address'], ...toOptions(handlers)]}
      />
      {others.length > 0 && (
        <TicksField
          {...field('handlerIds')}
          label="Who else may see and answer it"
          hint="The board always may. These people see every request of this kind, past ones too."
          options={toOptions(others)}
        />
      )}
      {leaving.length > 0 && (
        <p className="notice">
          {`${formatList(leaving.map(({ name }) => name))} will no longer see these requests. Open ones that are theirs go to the kind’s handler.`}
        </p>
      )}
      <div className="radios-stacked">
        <RadioField {...field('purpose')} label="How it ends" options={requestPurposes} />
      </div>
      <CheckboxField {...field('isOffered')} label="Residents can choose it" />
    </FormDialog>
  );
}
