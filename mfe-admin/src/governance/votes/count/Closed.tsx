import { isApiError, type QuestionResult, type Vote, type VoteResult } from '@cairn/contracts';
import { Section, useDialog } from '@cairn/ui';
import { Confirm, useSave } from '@cairn/ui/editing';
import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { NextStep } from '../NextStep';
import { DialogButton } from '../parts';
import { CountForm } from './CountForm';
import { Result } from './Result';
import { RulingForm } from './RulingForm';

interface Props {
  vote: Vote;
  result: VoteResult;
}

function Seal({ vote: { id }, result }: Props) {
  const { close } = useDialog();
  const queries = useQueryClient();
  // The page goes on refreshing behind the dialog, where nobody reads it.
  const [entries] = useState(result.entries.length);
  const { mutate, isPending } = useSave({
    run: (_, api) =>
      api('POST /api/admin/votes/:id/seal', { params: { id }, query: { entries } }).catch(
        async (error: unknown) => {
          if (isApiError(error, 409)) await queries.invalidateQueries().then(close);
          throw error;
        },
      ),
    success: 'The result is sealed',
    failure: 'Failed to seal the result',
    onDone: close,
  });
  return (
    <Confirm
      title="Seal the Result"
      question="It becomes final, and owners can see it with the list of ballots. After this, a correction is a recorded amendment."
      yes="Seal the Result"
      look="solid"
      no="Not Yet"
      isBusy={isPending}
      onYes={mutate}
      onNo={close}
    >
      {result.questions.some(({ outcome }) => outcome === 'tied') && (
        <p className="notice">A tie is not settled. Its seat stays unfilled, as for a runoff.</p>
      )}
    </Confirm>
  );
}

function Dialogs({ vote, result }: Props) {
  const { name, id } = useDialog();
  const question = { id: vote.id, place: Number(id), counted: result.questions[Number(id)] };
  if (name === 'count') return <CountForm vote={vote} result={result} />;
  if (name === 'tie' || name === 'merge' || name === 'undo') return <RulingForm {...question} about={name} />;
  return name === 'seal' && <Seal vote={vote} result={result} />;
}

function RulingButtons({
  counted: { isTie, outcome, candidates, hasRulings },
  place,
}: {
  counted: QuestionResult;
  place: number;
}) {
  const button = { id: String(place), about: `question ${place + 1}` };
  const [canSettle, canMerge] = [
    outcome === 'tied' || isTie === true,
    candidates?.some(({ isWriteIn }) => isWriteIn),
  ];
  if (!canSettle && !canMerge && !hasRulings) return null;
  return (
    <div className="row">
      {canMerge && (
        <DialogButton {...button} dialog="merge">
          Merge Write-ins
        </DialogButton>
      )}
      {canSettle && (
        <DialogButton {...button} dialog="tie">
          Settle the Tie
        </DialogButton>
      )}
      {hasRulings && (
        <DialogButton {...button} dialog="undo">
          Take Back Rulings
        </DialogButton>
      )}
    </div>
  );
}

/** No result shows until the envelopes are counted: a partial one could be announced by mistake. */
export function Closed({ vote, result }: Props) {
  const { lots, isCounted } = result.envelopes;
  return (
    <>
      {isCounted ? (
        <NextStep
          vote={vote}
          advice="Check the result, record any ruling of the chair, then seal it. Owners do not see it yet."
        >
          <DialogButton dialog="seal" look="solid">
            Seal the Result
          </DialogButton>
        </NextStep>
      ) : (
        <NextStep
          vote={vote}
          advice={`Open the envelopes, mix the ballots and count them. There should be ${lots}. The result shows once you enter the totals.`}
        >
          <DialogButton dialog="count" look="solid">
            Count the Envelopes
          </DialogButton>
        </NextStep>
      )}
      {isCounted && (
        <Section title="Result">
          <Result vote={vote} result={result}>
            {(counted, place) => <RulingButtons counted={counted} place={place} />}
          </Result>
          <div className="row">
            <DialogButton dialog="ruling" icon="note">
              Record a Ruling
            </DialogButton>
            {lots > 0 && (
              <DialogButton dialog="count" icon="repeat">
                Count the Envelopes Again
              </DialogButton>
            )}
          </div>
        </Section>
      )}
      <Dialogs vote={vote} result={result} />
    </>
  );
}
