import {
  enteredRequest,
  formatRequestNumber,
  listQuestions,
  type RequestDetails,
  type RequestKind,
} from '@cairn/contracts';
import { SelectField, TextArea, TextField } from '@cairn/ui';
import { FormDialog, useDialogForm } from '@cairn/ui/editing';
import { AttachmentsField, useAttachments } from '@cairn/ui/requests';
import { toOptions } from '../../core/frame/to-options';
import { AskerFields, PlaceFields } from './AskerFields';

export function EnterRequestForm({ kinds }: { kinds: RequestKind[] }) {
  const attachments = useAttachments();
  const form = useDialogForm({
    name: 'request:new',
    stored: {
      kind: (kinds.length === 1 && kinds[0]?.id) || '',
      text: '',
      location: '',
      lotNumber: '',
      name: '',
      phone: '',
      email: '',
      receivedOn: '',
    },
    schema: enteredRequest,
    run: async (body, api) =>
      api('POST /api/admin/requests', { body: { ...body, files: await attachments.upload() } }),
    success: (saved) => ({
      title: `${formatRequestNumber(saved as RequestDetails)} is entered`,
      description: 'Give them that number.',
    }),
    failure: 'Failed to enter the request',
  });
  const { field, values } = form;
  const questions = listQuestions(kinds.find(({ id }) => id === values.kind) ?? { questions: null });

  return (
    <FormDialog
      form={form}
      title="Enter a Request"
      description="For someone who phoned, wrote or stopped you on the road."
      submitLabel="Enter Request"
    >
      <SelectField
        {...field('kind')}
        label="Kind of request"
        placeholder="Choose a kind"
        options={toOptions(kinds)}
      />
      <TextArea
        {...field('text')}
        label="What they asked for"
        hint={questions.length > 0 ? `Ask them: ${questions.join(' ')}` : undefined}
      />
      <PlaceFields field={field} />
      <AskerFields field={field} emailHint="With one, they get a private link and your replies." />
      <TextField
        {...field('receivedOn')}
        label="Date received, if not today"
        hint="The deadline counts from it."
        type="date"
        max="9999-12-31"
      />
      <AttachmentsField attachments={attachments} error={form.problem?.fields?.files} isHandler />
    </FormDialog>
  );
}
