import { formatDateTime, voteAmendment, type Vote, type VoteResult } from '@cairn/contracts';
import { ButtonLink, NewTabLink, Section, TextArea, useDialog } from '@cairn/ui';
import { FormDialog, useDialogForm } from '@cairn/ui/editing';
import { NextStep } from '../NextStep';
import { DialogButton } from '../parts';
import { voteAdminPath } from '../votes.queries';
import { MinutesForm } from './MinutesForm';
import { Result } from './Result';

function AmendmentForm({ id }: { id: string }) {
  const form = useDialogForm({
    name: `vote-amendment:${id}`,
    stored: { text: '' },
    schema: voteAmendment,
    run: (body, api) => api('POST /api/admin/votes/:id/amendments', { params: { id }, body }),
    success: 'The amendment is recorded',
    failure: 'Failed to record the amendment',
  });
  return (
    <FormDialog
      form={form}
      title="Amend the Result"
      description="The sealed totals and the minutes stay as they are. This is shown with the result, for good."
      submitLabel="Record Amendment"
    >
      <TextArea
        {...form.field('text')}
        label="Amendment"
        hint="What was wrong, what is right, and who decided so."
      />
    </FormDialog>
  );
}

export function Sealed({ vote, result }: { vote: Vote; result: VoteResult }) {
  const { name } = useDialog();
  const { id, meetingNoteId } = vote;
  return (
    <>
      <NextStep
        vote={vote}
        advice={`Owners can see the result. ${meetingNoteId ? 'It is in the minutes, as motions.' : 'Add it to the minutes, and have the tellers sign their report.'}`}
      >
        {meetingNoteId ? (
          <ButtonLink to={`/admin/meeting-notes/${meetingNoteId}`} look="outline">
            See the Motions
          </ButtonLink>
        ) : (
          <DialogButton dialog="minutes" look="solid">
            Add to the Minutes
          </DialogButton>
        )}
      </NextStep>
      <div className="quick-actions">
        <ButtonLink to={`${voteAdminPath(id)}/report`} look="outline" icon="print">
          Tellers’ Report
        </ButtonLink>
        {result.questions.some(({ elected }) => elected?.length) && (
          <ButtonLink to={`/admin/board/election?vote=${id}`} look="outline" icon="people">
            Seat the Winners
          </ButtonLink>
        )}
        <NewTabLink href={`/api/votes/${id}/ballots`} icon="download" about={vote.title}>
          List of Ballots (CSV)
        </NewTabLink>
        <DialogButton dialog="amend" icon="edit">
          Amend the Result
        </DialogButton>
      </div>
      <Section
        title="Result"
        subtitle={
          result.sealedAt ? `Sealed by ${result.sealedBy} on ${formatDateTime(result.sealedAt)}.` : undefined
        }
      >
        {result.entries.some(({ kind }) => kind === 'amendment') && (
          <p className="notice">This result has been amended. See On Record, below.</p>
        )}
        <Result vote={vote} result={result} />
      </Section>
      {name === 'minutes' && <MinutesForm vote={vote} />}
      {name === 'amend' && <AmendmentForm id={id} />}
    </>
  );
}
