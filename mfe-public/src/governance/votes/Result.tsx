import {
  formatDate,
  voteEntryKinds,
  voteOutcomes,
  toMixedNumber,
  type Question,
  type QuestionResult,
  type VoteResult,
  type VoterView,
} from '@cairn/contracts';
import { Badge, Button, NewTabLink, PlainText, TextField } from '@cairn/ui';
import { useSearchParams } from 'react-router-dom';
import { AnswerList } from './Ballot';
import { getChoices, type Progress } from './ballot-form';
import { Hidden } from './BallotFields';

function listTotals(
  question: Question,
  { yes, no, abstain, blank, spoiled, candidates = [] }: QuestionResult,
) {
  const labels = getChoices(question);
  const named = candidates.map(
    ({ name, votes, isWriteIn }) => [isWriteIn ? `${name} (write-in)` : name, votes] as const,
  );
  const counted =
    question.type === 'election'
      ? Object.fromEntries(named)
      : { [labels.yes]: yes, [labels.no]: no, [labels.abstain]: abstain };
  return { ...counted, 'Too many names': spoiled !== '0' && spoiled, Blank: blank !== '0' && blank };
}

function Decision({
  question,
  place,
  result,
}: {
  question: Question;
  place: number;
  result: QuestionResult;
}) {
  const { outcome, elected = [], tied = [], steps } = result;
  const isBudget = question.type === 'budget' && outcome !== 'no-quorum';
  const label = isBudget ? (outcome === 'passed' ? 'Stands' : 'Rejected') : voteOutcomes[outcome];
  return (
    <section className="card stack">
      <h2>{`${place + 1}. ${question.text}`}</h2>
      {elected.length > 0 && (
        <p className="row">
          <Badge tone="default">{voteOutcomes.elected}</Badge>
          <b>{elected.join('; ')}</b>
        </p>
      )}
      {outcome !== 'elected' && (
        <p className="row">
          <Badge tone={outcome === 'passed' ? 'default' : 'caution'}>{label}</Badge>
          {tied.length > 0 && <b>{tied.join('; ')}</b>}
        </p>
      )}
      <dl className="vote-totals">
        {Object.entries(listTotals(question, result)).map(
          ([label, votes]) =>
            votes && (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{toMixedNumber(votes)}</dd>
              </div>
            ),
        )}
      </dl>
      <p className="muted">{steps.join(' ')}</p>
    </section>
  );
}

function Entries({ of }: { of: VoteResult['entries'] }) {
  return of.map(({ id, kind, text, createdAt }) => (
    <div key={id} className="notice">
      <b>{`${voteEntryKinds[kind]}, ${formatDate(createdAt)}`}</b>
      <PlainText>{text}</PlainText>
    </div>
  ));
}

export function Result({
  view: { vote },
  result,
  search,
}: {
  view: VoterView;
  result: VoteResult;
  search?: Progress;
}) {
  const token = useSearchParams()[0].get('token');
  return (
    <>
      <Entries of={result.entries.filter(({ kind }) => kind === 'amendment')} />
      {vote.questions.map((question, place) => (
        <Decision
          key={place}
          place={place}
          question={question}
          result={result.questions[place] as QuestionResult}
        />
      ))}
      <Entries of={result.entries.filter(({ kind }) => kind !== 'amendment')} />
      <form method="post" action="#check" id="check" className="card stack" noValidate>
        <h2>Check the Count</h2>
        <TextField
          name="receipt"
          label="Your receipt"
          hint="If you voted online."
          defaultValue={search?.typed.receipt}
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
        />
        {search && (
          <div className="notice" role="status">
            {search.answers
              ? 'Your ballot is in the list, and was counted like this:'
              : 'No ballot in the list has that receipt. Check it, and then tell the board.'}
            {search.answers && <AnswerList questions={vote.questions} answers={search.answers} />}
          </div>
        )}
        <p className="row">
          <Button type="submit">Find My Ballot</Button>
          <NewTabLink
            href={`/api/votes/${vote.id}/ballots${token ? `?token=${encodeURIComponent(token)}` : ''}`}
            icon="download"
            about="for a spreadsheet"
          >
            All Ballots (CSV)
          </NewTabLink>
        </p>
        <Hidden fields={{ voteId: vote.id, step: 'find' }} />
      </form>
    </>
  );
}
