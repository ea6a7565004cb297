import { newRedaction, parseInput, REDACTED, type RedactionPreview } from '@cairn/contracts';
import { api, Button, Dialog, ErrorSummary, TextArea, toast, useDialog } from '@cairn/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';

function Preview({ of: { total, passages, versions, files } }: { of: RedactionPreview }) {
  return (
    <div className="stack" role="status">
      <p>
        <b>{`Places in the minutes: ${total}. Entries in their history: ${versions}.`}</b>
      </p>
      {files.length > 0 && (
        <p className="notice">{`The words are also inside these files, which only the board will see until you replace them: ${files.join(', ')}`}</p>
      )}
      <ul className="stack">
        {passages.map(({ before, words, after }, place) => (
          <li key={place}>
            …{before}
            <del>{words}</del> <b>{REDACTED}</b>
            {after}…
          </li>
        ))}
      </ul>
    </div>
  );
}

/** It keeps no draft, unlike other forms: that would leave the words on this device. */
export function RedactWordsForm({ id }: { id: string }) {
  const { open, close } = useDialog();
  const queries = useQueryClient();
  const [values, setValues] = useState({ words: '', reason: '' });
  const [preview, setPreview] = useState<RedactionPreview>();

  const step = useMutation<unknown, Error & { fields?: Record<string, string> }>({
    async mutationFn() {
      const call = { params: { id }, body: parseInput(newRedaction, values) };
      if (!preview)
        return setPreview(await api('POST /api/admin/meeting-notes/:id/redactions/preview', call));
      await api('POST /api/admin/meeting-notes/:id/redactions', call);
      await queries.invalidateQueries();
      if (preview.files.length > 0) open('redact-file');
      else close();
      toast({ title: 'Success', description: 'The words were redacted' });
    },
  });

  const field = (name: keyof typeof values) => ({
    name,
    rows: 2,
    value: values[name],
    error: step.error?.fields?.[name],
    readOnly: step.isPending,
    onChange({ target }: { target: { value: string } }) {
      setValues({ ...values, [name]: target.value });
      if (name === 'words') setPreview(undefined);
    },
  });

  return (
    <Dialog
      title="Redact Private Details"
      description="The words go for good from the minutes, their motions, amendments and agenda, and every earlier version."
      onClose={close}
    >
      <form
        className="stack"
        autoComplete="off"
        onSubmit={(event) => {
          event.preventDefault();
          step.mutate();
        }}
      >
        <ErrorSummary problem={step.error} />
        <TextArea {...field('words')} label="Words to remove" hint="One name, number or passage to a line." />
        <TextArea
          {...field('reason')}
          label="Reason"
          hint="Readers will see it. Such as: A resident’s phone number."
        />
        {preview && <Preview of={preview} />}
        <div className="form-actions">
          <Button type="submit" look={preview && 'danger'} isBusy={step.isPending}>
            {preview ? 'Redact for Good' : 'Show What Will Go'}
          </Button>
          <Button look="outline" onClick={close}>
            Cancel
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
