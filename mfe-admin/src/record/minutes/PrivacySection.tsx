import {
  formatDateTime,
  holdReasons,
  redactionActions,
  type MeetingNote,
  type Redaction,
} from '@cairn/contracts';
import { Button, documentsQuery, Section, useDialog, useSettings } from '@cairn/ui';
import { Confirm, useSave } from '@cairn/ui/editing';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { namesInField } from '../../core/frame/TicksField';
import { PublicFilesField } from '../meetings/PublicFilesField';
import { RedactFileForm } from './RedactFileForm';
import { RedactWordsForm } from './RedactWordsForm';
import { WithdrawForm } from './WithdrawForm';

const SHOWING = {
  public: {
    title: 'Make These Minutes Public?',
    question: 'Anyone will be able to read them, with their motions and public files.',
    yes: 'Show to Everyone',
    success: 'The minutes are now public',
  },
  owners: {
    title: 'Show These Minutes to Owners Only?',
    question:
      'Owners who sign in will be able to read them, with their motions and files. Visitors will not.',
    yes: 'Show to Owners',
    success: 'The minutes are now for owners only',
  },
};

function ConfirmShowing({ id, visibility }: { id: string; visibility: keyof typeof SHOWING }) {
  const { success, ...words } = SHOWING[visibility];
  const { close } = useDialog();
  const [publicFiles, setPublicFiles] = useState('');
  const { mutate, isPending } = useSave({
    run: (_, api) =>
      api('PUT /api/admin/meeting-notes/:id', {
        params: { id },
        body: { visibility, publicFiles: namesInField(publicFiles) },
      }),
    success,
    failure: 'Failed to update meeting notes',
    onDone: close,
  });
  return (
    <Confirm {...words} no="Cancel" isBusy={isPending} onYes={mutate} onNo={close}>
      <PublicFilesField
        noteId={id}
        audience={visibility}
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
  const { hasLots } = useSettings();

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
          <>
            {visibility !== 'public' && (
              <Button look="outline" onClick={() => dialog.open('publish')}>
                Make Public
              </Button>
            )}
            {visibility !== 'owners' && hasLots && (
              <Button look="outline" onClick={() => dialog.open('publish', 'owners')}>
                Show to Owners Only
              </Button>
            )}
            {visibility !== 'board' && (
              <Button look="outline" onClick={() => dialog.open('withdraw')}>
                {visibility === 'public' ? 'Withdraw From Public View' : 'Withdraw From Owners'}
              </Button>
            )}
          </>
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
      {dialog.name === 'publish' && (
        <ConfirmShowing id={id} visibility={dialog.id === 'owners' ? 'owners' : 'public'} />
      )}
    </Section>
  );
}
