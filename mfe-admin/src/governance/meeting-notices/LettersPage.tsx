import {
  formatDate,
  formatDateTime,
  formatEventDays,
  noticeNotes,
  badInput,
  toLocalDate,
  type MeetingNotice,
  type NoticeLetters,
  type PrintRun,
} from '@cairn/contracts';
import {
  ArrowLink,
  Button,
  ButtonLink,
  EmptyState,
  NewTabLink,
  PageHeading,
  QueryState,
  TextField,
  useDialog,
} from '@cairn/ui';
import { FormDialog, useDialogForm, useSave } from '@cairn/ui/editing';
import { useQuery } from '@tanstack/react-query';
import { useParams } from 'react-router-dom';
import { formatLetterCount, formatOwnerCount } from '../letters/format-count';
import { useState } from 'react';
import { PrintAdvice, useIsTwoSided } from '../letters/PrintAdvice';
import { formatLotNumbers } from './LotReach';
import './meeting-notices.css';
import { lettersQuery, noticeQuery } from './meeting-notices.queries';
import { recordPath } from './paths';

interface RunProps {
  notice: MeetingNotice;
  run: PrintRun;
  number: number;
}

function MailedForm({ notice: { id, updatedAt }, run, number }: RunProps) {
  const [today] = useState(() => toLocalDate(Date.now()));
  const form = useDialogForm({
    name: `print-run:${id}:${number}`,
    stored: { lettersPostedOn: run.mailed?.on ?? today },
    schema: noticeNotes.pick({ lettersPostedOn: true }),
    toInput(values) {
      if (!values.lettersPostedOn && !run.mailed) throw badInput({ lettersPostedOn: 'Give the day' });
      return values;
    },
    run: (body, api) =>
      api('PUT /api/admin/meeting-notices/:id', {
        params: { id },
        body: { ...body, run: number, updatedAt },
      }),
    success: 'Noted in the record',
    failure: 'Failed to note it',
  });
  return (
    <FormDialog
      form={form}
      title="Note as Mailed"
      description={`The record shows this day, with your name, for the ${formatLetterCount(run.letters)} of print run ${number}.`}
      submitLabel="Note in the Record"
    >
      <TextField
        {...form.field('lettersPostedOn')}
        label="Letters mailed on"
        hint={run.mailed ? 'Clear it if they were not mailed after all.' : undefined}
        type="date"
      />
    </FormDialog>
  );
}

function Run({ notice, run, number }: RunProps) {
  const dialog = useDialog();
  const about = `Print run ${number}`;
  const pdf = `/api${recordPath(notice.id)}/letters/pdf?run=${number}&twoSided=${useIsTwoSided()}`;
  return (
    <section className="card">
      <h2>{`${about}: ${formatLetterCount(run.letters)}`}</h2>
      <p>
        {`Prepared on ${formatDateTime(run.preparedAt)} by ${run.preparedBy}. `}
        <b>{run.mailed ? `Mailed on ${formatDate(run.mailed.on)}.` : 'Not noted as mailed.'}</b>
      </p>
      <div className="row">
        <NewTabLink href={pdf} look={run.mailed ? 'outline' : 'solid'} icon="print" about={about}>
          Open to Print
        </NewTabLink>
        <Button
          look="outline"
          icon="edit"
          about={about}
          onClick={() => dialog.open('mailed', String(number))}
        >
          {run.mailed ? 'Change the Day' : 'Note as Mailed'}
        </Button>
      </div>
      {dialog.name === 'mailed' && dialog.id === String(number) && (
        <MailedForm notice={notice} run={run} number={number} />
      )}
    </section>
  );
}

function Letters({ notice, letters }: { notice: MeetingNotice; letters: NoticeLetters }) {
  const { id, printRuns } = notice;
  const { due, waiting, unaddressed, withNewOwners, isOutdated } = letters;
  const prepare = useSave({
    run: (includesWaiting: boolean, api) =>
      api('POST /api/admin/meeting-notices/:id/letters', { params: { id }, body: { includesWaiting } }),
    success: 'The letters are ready to print',
    failure: 'Failed to prepare the letters',
  });
  const isDue = due + waiting > 0 && !isOutdated;
  return (
    <div className="stack">
      {isOutdated && (
        <p className="notice">
          The meeting has changed since this notice was given. Do not mail these letters.
        </p>
      )}
      {withNewOwners.length > 0 && !isOutdated && (
        <p className="notice">
          {`Owners have changed since this notice was given: ${formatLotNumbers(withNewOwners)}. The next print run has a letter for each new owner, and the record will show that it came later.`}
        </p>
      )}
      {unaddressed.length > 0 && (
        <p className="notice">
          {`Not reached, for lack of an address: ${formatLotNumbers(unaddressed)}. Add one under Lots, and its letter appears here.`}
        </p>
      )}
      {isDue && (
        <section className="card">
          <h2>{due > 0 ? `${formatLetterCount(due)} to prepare` : 'Email is still going out'}</h2>
          <p>
            {waiting > 0
              ? `Email to ${formatOwnerCount(waiting)} has not gone yet. Anyone whose email fails is added here. If it is held up and you cannot wait, send them a letter too.`
              : 'One for each household that email did not reach, and that is in no print run yet.'}
          </p>
          <div className="row">
            {due > 0 && (
              <Button icon="mail" isBusy={prepare.isPending} onClick={() => prepare.mutate(false)}>
                Prepare Letters
              </Button>
            )}
            {waiting > 0 && (
              <Button look="outline" disabled={prepare.isPending} onClick={() => prepare.mutate(true)}>
                Include Those Still Waiting
              </Button>
            )}
          </div>
        </section>
      )}
      {printRuns.map((run, index) => (
        <Run key={index} notice={notice} run={run} number={index + 1} />
      ))}
      {printRuns.length > 0 || isDue ? (
        <PrintAdvice />
      ) : (
        <EmptyState title="No letters to print">
          Letters are for the lots that email does not reach.
        </EmptyState>
      )}
    </div>
  );
}

function NoticeLettersPage({ notice }: { notice: MeetingNotice }) {
  const { id, meeting, reach, printRuns } = notice;
  const query = useQuery(lettersQuery(notice));
  const certificate = reach.lots && (
    <ButtonLink to={`${recordPath(id)}/certificate`} look="outline" icon="file">
      Certificate
    </ButtonLink>
  );
  return (
    <>
      <PageHeading
        title="Letters"
        subtitle={`${meeting.title}, ${formatEventDays(meeting)}`}
        action={printRuns.some(({ mailed }) => mailed) && certificate}
      />
      <QueryState query={query} failure="Failed to count the letters">
        {(letters) => <Letters notice={notice} letters={letters} />}
      </QueryState>
    </>
  );
}

export function LettersPage() {
  const { id = '' } = useParams();
  return (
    <>
      <ArrowLink to={recordPath(id)} isBack>
        Back to the Record
      </ArrowLink>
      <QueryState query={useQuery(noticeQuery(id))} failure="Failed to fetch the notice">
        {(notice) => <NoticeLettersPage notice={notice} />}
      </QueryState>
    </>
  );
}
