import { badInput } from '@cairn/contracts';
import { drafts, shorten, toast, useUser } from '@cairn/ui';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import type { z } from 'zod';
import { FilePicker } from './FilePicker';
import { FormDialog } from './Form';
import { Stopped, useForm, type FormOptions, type FormState } from './useForm';
import { useUploads, type Batch, type UploadSteps } from './useUploads';

type UploadOptions<Name extends string, Schema extends z.ZodType> = UploadSteps<z.output<Schema>> &
  Pick<FormOptions<Name, Schema>, 'name' | 'stored' | 'schema' | 'onDone'>;

/** A draft cannot hold files. It keeps their names, so that a form which comes back can ask for them. */
function useLostFiles(formName: string, { uploads }: Batch) {
  const draftName = `${useUser()?.id}:${formName}:files`;
  const [lost] = useState(() => drafts.read(draftName) as string[] | null);
  useEffect(() => {
    const names = uploads.filter(({ state }) => state !== 'done').map(({ file }) => file.name);
    if (names.length > 0) drafts.keep(draftName, names);
    else drafts.discard(draftName);
  }, [draftName, uploads]);
  return { names: uploads.length === 0 ? lost : null, forget: () => drafts.discard(draftName) };
}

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
      const { missing, wasStopped } = await batch.sendAll(details);
      if (missing.length === 0) return;
      // A toast, because Back may have closed the dialog.
      if (wasStopped)
        toast({
          title: 'Upload stopped',
          description: shorten(`Not uploaded: ${missing.join(', ')}`, 120),
          variant: 'calm',
        });
      // The files that did arrive belong on the page already.
      await queries.invalidateQueries();
      throw wasStopped
        ? new Stopped()
        : badInput({ files: 'Not every file was uploaded. See the list of files' });
    },
    success: 'Document uploaded successfully',
  });
  return { form, batch, lost: useLostFiles(options.name, batch) };
}

interface UploadDialogProps {
  title: string;
  upload: { form: FormState; batch: Batch; lost: ReturnType<typeof useLostFiles> };
  onClose: () => void;
  /** 'Who can see this'. Below the list of files, a phone would hide it behind the buttons. */
  firstQuestion: ReactNode;
  children: ReactNode;
}

export function UploadDialog({
  title,
  upload: { form, batch, lost },
  onClose,
  firstQuestion,
  children,
}: UploadDialogProps) {
  const left = batch.uploads.filter(({ state }) => state !== 'done').length;
  const error = batch.uploads.length === 0 ? form.problem?.fields?.files : undefined;
  return (
    <FormDialog
      form={{ ...form, isDirty: left > 0 }}
      title={title}
      submitLabel={left > 1 ? `Upload ${left} Files` : 'Upload'}
      onClose={() => {
        form.discard();
        lost.forget();
        onClose();
      }}
      onStop={batch.cancel}
    >
      {lost.names && (
        <p className="notice">{`These files were not uploaded. Please choose them again: ${lost.names.join(', ')}`}</p>
      )}
      {firstQuestion}
      <FilePicker batch={batch} isSending={form.isSaving} error={error} />
      {children}
    </FormDialog>
  );
}
