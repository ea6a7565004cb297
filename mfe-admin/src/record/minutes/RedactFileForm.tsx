import { badInput, newFileRedaction, type NewFileRedaction } from '@cairn/contracts';
import { api, documentsQuery, RadioField, SelectField, TextArea } from '@cairn/ui';
import {
  askAddress,
  FilePicker,
  FormDialog,
  useDialogForm,
  useFiles,
  useVisibilities,
} from '@cairn/ui/editing';
import { useQuery } from '@tanstack/react-query';

export function RedactFileForm({ id }: { id: string }) {
  const parent = { kind: 'meeting-notes', id } as const;
  const documents = useQuery(documentsQuery(parent)).data?.items ?? [];
  const name = `redact-file:${id}`;
  const redact = (body: NewFileRedaction) =>
    api('POST /api/admin/meeting-notes/:id/redactions/file', { params: { id }, body });

  const files = useFiles<NewFileRedaction>(name, {
    askAddress: (file) => askAddress(parent, file),
    record: (objectPath, body) => redact({ ...body, objectPath }),
  });
  const visibilities = useVisibilities();
  const form = useDialogForm({
    name,
    stored: { documentId: '', action: 'replace', visibility: '', reason: '' },
    schema: newFileRedaction,
    async run(body): Promise<unknown> {
      if (form.values.action === 'remove') return redact(body);
      if (files.left !== 1) throw badInput({ files: 'Choose one file: the redacted copy' });
      return files.send(body, 'The file was not replaced. Save again to retry');
    },
    success: 'The file was redacted',
    failure: 'Failed to redact the file',
  });
  const { field, values } = form;
  const old = documents.find((document) => document.id === values.documentId);
  const isReplaced = values.action === 'replace';

  return (
    <FormDialog
      form={form}
      title="Redact a File"
      description="The old file is erased, and does not wait in the Trash."
      submitLabel={isReplaced ? 'Replace for Good' : 'Remove for Good'}
    >
      <SelectField
        {...field('documentId')}
        label="File with private details"
        placeholder="Choose a file"
        options={documents.map(({ id, originalName, visibility }): [string, string] => [
          id,
          visibility === 'board' ? `${originalName} (board only)` : originalName,
        ])}
      />
      <RadioField
        {...field('action')}
        label="What to do"
        options={{ replace: 'Replace it', remove: 'Remove it' }}
      />
      {isReplaced && (
        <FilePicker
          files={files}
          form={form}
          hint="A copy with those details deleted, not just covered. It is checked before it is shown."
          isSingle
        />
      )}
      {isReplaced && old && (
        <RadioField
          {...field('visibility')}
          value={values.visibility || (old.hold ?? old).visibility}
          label="Who can see the clean copy"
          options={visibilities}
        />
      )}
      <TextArea
        {...field('reason')}
        label="Reason"
        hint="Readers will see it, so leave the details out."
        rows={2}
      />
    </FormDialog>
  );
}
