import {
  formatDateTime,
  holdReasons,
  redactionActions,
  type MeetingNote,
  type Redaction,
} from '@cairn/contracts';
import { Button, documentsQuery, Section, useDialog } from '@cairn/ui';
import { Confirm, useSave } from '@cairn/ui/editing';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { namesInField } from '../../core/frame/TicksField';
import { PublicFilesField } from '../meetings/PublicFilesField';
import { RedactFileForm } from './RedactFileForm';
import { RedactWordsForm } from './RedactWordsForm';
import { WithdrawForm } from './WithdrawForm';

function ConfirmPublic({ id }: { id: string }) {
  const { close } = useDialog();
  const [publicFiles, setPublicFiles] = useState('');
  const { mutate, isPending } = useSave({
    run: (_, api) =>
      api('PUT /api/admin/meeting-notes/:id', {
        params: { id },
        body: { visibility: 'public', publicFiles: namesInField(publicFiles) },
      }),
    success: 'The minutes are now public',
    failure: 'Failed to update meeting notes',
    onDone: close,
  });
  return (
    <Confirm
      title="Make These Minutes Public?"
      question="Anyone will be able to read them, with their motions and public files."
      yes="Show to Everyone"
      no="Cancel"
      isBusy={isPending}
      onYes={mutate}
      onNo={close}
    >
      <PublicFilesField
        noteId={id}
        name="publicFiles"
        value={publicFiles}
        error={undefined}
        theirs={undefined}
        onChange={({ target }) => setPublicFiles(target.value)}
      />
    </Confirm>
  );
}

function HeldFiles({ id }: { id: string }) {
  const { data } = useQuery({
    ...documentsQuery({ kind: 'meeting-notes', id }),
    refetchInterval: ({ state }) => state.data?.items.some(({ hold }) => hold?.reason === 'checking') && 2000,
  });
  return (
    <div className="stack" role="status">
      {data?.items.map(
        ({ id: fileId, originalName, hold, searchProblem }) =>
          hold && (
            <p key={fileId} className="notice">
              <b>{`Only the board sees ${originalName}.`}</b> {holdReasons[hold.reason]}{' '}
              {hold.reason === 'unchecked' && searchProblem}
            </p>
          ),
      )}
    </div>
  );
}

export function PrivacySection({ note, redactions }: { note: MeetingNote; redactions: Redaction[] }) {
  const { id, state, visibility, documentCount } = note;
  const dialog = useDialog();

  return (
    <Section
      title="Private Details"
      subtitle="Take out what should never have been written down. Each time is logged."
    >
      <div className="row">
        <Button look="outline" onClick={() => dialog.open('redact')}>
          Redact Words
        </Button>
        {documentCount > 0 && (
          <Button look="outline" onClick={() => dialog.open('redact-file')}>
            Redact a File
          </Button>
        )}
        {state === 'approved' && (
          <Button
            look="outline"
            onClick={() => dialog.open(visibility === 'public' ? 'withdraw' : 'publish')}
          >
            {visibility === 'public' ? 'Withdraw From Public View' : 'Make Public'}
          </Button>
        )}
      </div>
      <HeldFiles id={id} />
      <ol className="records">
        {redactions.map(({ id, action, createdAt, authorName, reason }) => (
          <li key={id} className="card">
            <b>{redactionActions[action]}</b>
            <p>{reason}</p>
            <p className="muted">{`${authorName}, ${formatDateTime(createdAt)}`}</p>
          </li>
        ))}
      </ol>
      {dialog.name === 'redact' && <RedactWordsForm id={id} />}
      {dialog.name === 'redact-file' && <RedactFileForm id={id} />}
      {dialog.name === 'withdraw' && <WithdrawForm id={id} />}
      {dialog.name === 'publish' && <ConfirmPublic id={id} />}
    </Section>
  );
}
