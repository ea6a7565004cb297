import { badInput } from '@cairn/contracts';
import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { z } from 'zod';
import { FilePicker } from './FilePicker';
import { FormDialog } from './Form';
import { useForm, type FormOptions, type FormState } from './useForm';
import { useUploads, type Batch, type UploadSteps } from './useUploads';

type UploadOptions<Name extends string, Schema extends z.ZodType> = UploadSteps<z.output<Schema>> &
  Pick<FormOptions<Name, Schema>, 'name' | 'stored' | 'schema' | 'onDone'>;

/** A form whose fields describe a batch of files. */
export function useUploadForm<Name extends string, Schema extends z.ZodType>(
  options: UploadOptions<Name, Schema>,
) {
  const queries = useQueryClient();
  const batch = useUploads(options);
  const form = useForm({
    ...options,
    async run(details) {
      if (batch.uploads.length === 0) throw badInput({ files: 'Choose at least one file' });
      if (await batch.sendAll(details)) return;
      // The files that did arrive belong on the page already.
      await queries.invalidateQueries();
      throw badInput({ files: 'Not every file was uploaded. See the list of files' });
    },
    success: 'Document uploaded successfully',
  });
  return { form, batch };
}

interface UploadDialogProps {
  title: string;
  upload: { form: FormState; batch: Batch };
  onClose: () => void;
  children: ReactNode;
}

export function UploadDialog({ title, upload: { form, batch }, onClose, children }: UploadDialogProps) {
  const left = batch.uploads.filter(({ state }) => state !== 'done').length;
  const error = batch.uploads.length === 0 ? form.problem?.fields?.files : undefined;
  return (
    <FormDialog
      form={{ ...form, isDirty: left > 0 }}
      title={title}
      submitLabel={left > 1 ? `Upload ${left} Files` : 'Upload'}
      onClose={() => {
        form.discard();
        onClose();
      }}
      onStop={batch.cancel}
    >
      <FilePicker batch={batch} isSending={form.isSaving} error={error} />
      {/* They are sent with each file, so they hold still until the last has gone. */}
      <fieldset className="field stack" disabled={form.isSaving}>
        {children}
      </fieldset>
    </FormDialog>
  );
}
