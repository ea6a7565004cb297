import type { Api } from '@cairn/contracts';
import { api, Button, Dialog, ErrorSummary, Facts, Loading, TextField, useDialog } from '@cairn/ui';
import { useSave } from '@cairn/ui/editing';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useImportedToast } from './useImportedToast';

type Answers = Partial<Record<string, string>>;

/** For a preview that asks questions. Each answer reruns the preview. */
export interface Asking {
  answers: Answers;
  answer: (name: string, value: string) => void;
}

interface ImportFileDialogProps<Report> {
  title: string;
  description: string;
  field: { label: string; hint: string; accept: string };
  /** How to get such a file out of other programs. */
  sources: Record<string, string>;
  send: (file: File, options: { dryRun: boolean; answers: Answers }, api: Api) => Promise<Report>;
  success: string;
  failure: string;
  /** The submit button's label. Undefined means that there is nothing to import. */
  submitLabel: (report: Report, answers: Answers) => string | undefined;
  children: (report: Report, asking: Asking) => ReactNode;
}

/** Shows what a file would change, and then imports it. */
export function ImportFileDialog<Report extends { importId: string | null }>(
  props: ImportFileDialogProps<Report>,
) {
  const { title, description, field, sources, send, success, failure, children } = props;
  const { close } = useDialog();
  // Kept while the preview reloads, so that the answered question keeps the focus.
  const [report, setReport] = useState<Report>();
  const preview = useMutation({
    mutationFn: ({ file, answers }: { file: File; answers: Answers }) =>
      send(file, { dryRun: true, answers }, api),
  });
  const { file, answers = {} } = preview.variables ?? {};
  const importedToast = useImportedToast();
  const save = useSave({
    run: (file: File, api) => send(file, { dryRun: false, answers }, api),
    success: (report) => importedToast(success, (report as Report).importId),
    failure,
    onDone: close,
  });
  const submitLabel = report ? props.submitLabel(report, answers) : undefined;

  function showPreview(file: File, answers: Answers) {
    preview.mutate({ file, answers }, { onSuccess: setReport });
  }
  const answer = (name: string, value: string) => file && showPreview(file, { ...answers, [name]: value });

  function choose(input: HTMLInputElement) {
    const chosen = input.files?.[0];
    save.reset();
    if (chosen) {
      setReport(undefined);
      showPreview(chosen, {});
    }
    // So that choosing the same file again, after a failure, fires a change event.
    input.value = '';
  }

  return (
    <Dialog title={title} description={description} onClose={close}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (file && preview.isSuccess) save.mutate(file);
          else if (file) showPreview(file, answers);
        }}
      >
        <ErrorSummary problem={preview.error ?? save.error} />
        <TextField
          {...field}
          type="file"
          name="file"
          disabled={save.isPending}
          onChange={({ target }) => choose(target)}
        />
        <div className="stack" aria-live="polite">
          {file && !preview.isError && <h3>{file.name}</h3>}
          {preview.isPending && !report && <Loading />}
          {report && children(report, { answers, answer })}
        </div>
        {!report && !preview.isPending && <Facts of={sources} />}
        <div className="form-actions">
          {submitLabel && (
            <Button type="submit" isBusy={save.isPending || preview.isPending}>
              {submitLabel}
            </Button>
          )}
          <Button look="outline" onClick={close}>
            Cancel
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
