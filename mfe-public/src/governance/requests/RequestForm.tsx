import { isApiError, STORED_FILE_FIELD } from '@cairn/contracts';
import { api, Button, ErrorSummary, useFormAction } from '@cairn/ui';
import { AttachmentsField, useAttachments } from '@cairn/ui/requests';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactNode, SyntheticEvent } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { Honeypot } from '../../core/forms/Honeypot';
import { readFormValues, useDraft, type Typing } from '../../core/forms/useDraft';
import { useTyped } from './UnsentWords';
import { listFields, send } from './send';

/** `given` is what the field starts with. */
export type FieldOf = (
  name: string,
  given?: string | null,
) => { name: string; defaultValue?: string; error?: string };

interface RequestFormProps {
  draftName: string;
  submitLabel: string;
  takesFiles?: boolean;
  /** Small print above the button. */
  note?: string;
  children: (field: FieldOf) => ReactNode;
}

/** With no script, the files of a refused form have been stored already, and need not be chosen again. */
function StoredFiles() {
  return listFields(useTyped(), STORED_FILE_FIELD).map(([key, fileName]) => (
    <div key={key}>
      <label className="checkbox">
        <input type="checkbox" name={STORED_FILE_FIELD + key} value={fileName} defaultChecked />
        {`Send ${fileName}`}
      </label>
    </div>
  ));
}

/** With no script it posts to the page's action. With some, it stays where it is until all has arrived. */
export function RequestForm({ draftName, submitLabel, takesFiles, note, children }: RequestFormProps) {
  const posted = useFormAction();
  const [search] = useSearchParams();
  const navigate = useNavigate();
  const queries = useQueryClient();
  const attachments = useAttachments();
  const { form, notice, keep, discard } = useDraft(draftName, takesFiles);
  const { mutate, isPending, error } = useMutation({
    mutationFn: async (typing: Typing) => send(api, typing, search, await attachments.upload()),
    async onSuccess(next) {
      discard();
      await queries.invalidateQueries({ queryKey: ['request'] });
      if (form.current || search.has('token')) await navigate(next, { replace: true });
    },
  });

  function submit(event: SyntheticEvent<HTMLFormElement>) {
    event.preventDefault();
    if (!isPending) mutate(readFormValues(event.currentTarget));
  }

  const problem = isApiError(error) ? error : isPending ? undefined : posted.problem;
  const field: FieldOf = (name, given) => ({
    name,
    defaultValue: posted.field(name).defaultValue ?? given ?? undefined,
    error: problem?.fields?.[name],
    'data-given': given ?? undefined,
  });

  return (
    <div className="card">
      <form
        method="post"
        encType="multipart/form-data"
        className="stack"
        noValidate
        ref={form}
        onChange={keep}
        onSubmit={submit}
      >
        <ErrorSummary problem={problem} />
        {notice}
        {children(field)}
        <Honeypot />
        {takesFiles && (
          <AttachmentsField attachments={attachments} error={problem?.fields?.files}>
            <StoredFiles />
          </AttachmentsField>
        )}
        {note && <p className="muted">{note}</p>}
        <Button type="submit" icon="mail" isBusy={isPending}>
          {submitLabel}
        </Button>
      </form>
    </div>
  );
}
