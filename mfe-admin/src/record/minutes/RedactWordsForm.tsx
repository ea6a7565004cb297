import { badInput, newRedaction, parseInput, WORDS_NOT_FOUND, type RedactionPlace } from '@cairn/contracts';
import { api, Button, Dialog, ErrorSummary, TextArea, toast, useDialog } from '@cairn/ui';
import { useSaveKey } from '@cairn/ui/editing';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { RedactionPlaces } from './RedactionPlaces';

/** It keeps no draft, unlike other forms: that would leave the words on this device. */
export function RedactWordsForm({ id }: { id: string }) {
  const { open, close } = useDialog();
  const queries = useQueryClient();
  const saveKey = useSaveKey();
  const [values, setValues] = useState({ words: '', reason: '' });
  const [places, setPlaces] = useState<RedactionPlace[]>();
  const [keep, setKeep] = useState<string[]>([]);

  const step = useMutation<unknown, Error & { fields?: Record<string, string> }>({
    async mutationFn() {
      const call = { params: { id }, body: parseInput(newRedaction, values) };
      if (!places) {
        const preview = await api('POST /api/admin/meeting-notes/:id/redactions/preview', call);
        if (preview.places.length === 0) throw badInput({ words: WORDS_NOT_FOUND });
        setKeep(preview.places.filter(({ isPersonal }) => isPersonal).map((place) => place.id));
        return setPlaces(preview.places);
      }
      const chosen = places.filter((place) => !keep.includes(place.id));
      const body = { ...call.body, keep, include: chosen.map((place) => place.id) };
      const saveOnce = saveKey.createClient(() => undefined);
      await saveOnce('POST /api/admin/meeting-notes/:id/redactions', { ...call, body });
      await queries.invalidateQueries();
      if (chosen.some(({ file, meetingNoteId }) => file === 'words' && meetingNoteId === id))
        open('redact-file');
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
      if (name === 'words') setPlaces(undefined);
    },
  });

  return (
    <Dialog
      title="Redact Private Details"
      description="The words go for good from the whole site, and from every earlier version."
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
        <TextArea
          {...field('words')}
          label="Words to remove"
          hint="One name, number or passage to a line. To catch “Ms. Vale” too, give the last name its own line."
        />
        <TextArea
          {...field('reason')}
          label="Reason"
          hint="Readers will see it. Such as: A resident’s phone number."
        />
        {places && <RedactionPlaces places={places} kept={keep} onChange={setKeep} />}
        <div className="form-actions">
          <Button
            type="submit"
            look={places && 'danger'}
            isBusy={step.isPending}
            // The second half of a double click must not redact what nobody has seen.
            onClick={(event) => event.detail > 1 && event.preventDefault()}
          >
            {places ? 'Redact for Good' : 'Show What Will Go'}
          </Button>
          <Button look="outline" onClick={close}>
            Cancel
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
