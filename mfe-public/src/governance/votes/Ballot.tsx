import {
  votePath,
  type Answers,
  type Question,
  type Receipts,
  type VoterLot,
  type VoterView,
} from '@cairn/contracts';
import { Button, Facts } from '@cairn/ui';
import { useSearchParams } from 'react-router-dom';
import { Outcome } from '../../people/subscribers/Outcome';
import { describeAnswer, listChecked, nameLots, type Typing } from './ballot-form';
import { Hidden, LotsField, QuestionField } from './BallotFields';

export function AnswerList({ questions, answers }: { questions: Question[]; answers: Answers }) {
  const lines = questions.map(
    (question, place) =>
      [
        `${place + 1}. ${question.text}`,
        <b key={place}>{describeAnswer(question, answers[place])}</b>,
      ] as const,
  );
  return <Facts of={Object.fromEntries(lines)} />;
}

export function BallotForm({
  view: { vote, attempt },
  lots,
  typed,
}: {
  view: VoterView;
  lots: VoterLot[];
  typed?: Typing;
}) {
  const isReplacing = lots.every(({ way }) => way);
  return (
    <form method="post" className="card stack" noValidate>
      <h2>{isReplacing ? 'Replace Your Ballot' : 'Your Ballot'}</h2>
      <LotsField
        lots={lots}
        typed={typed}
        hint="To vote differently for some, leave them out now and vote for them next."
      />
      {vote.questions.map((question, place) => (
        <QuestionField key={place} question={question} place={place} typed={typed} />
      ))}
      <Button type="submit">Review My Ballot</Button>
      <Hidden fields={{ voteId: vote.id, attempt, step: 'review' }} />
    </form>
  );
}

export function Review({
  view: { vote, lots },
  typed: { step, replaces, ...typed },
  answers,
}: {
  view: VoterView;
  typed: Typing;
  answers: Answers;
}) {
  const chosen = lots.filter(({ lotId }) => listChecked(typed, 'lotIds').includes(lotId));
  const isReplacing = vote.allowsReplacing && chosen.some(({ way }) => way);
  return (
    <form method="post" className="card stack">
      <h2>Is This Right?</h2>
      <p className="notice">{`This ballot for ${nameLots(chosen)} has not been cast yet.`}</p>
      <AnswerList questions={vote.questions} answers={answers} />
      {isReplacing && <p>It takes the place of the earlier ballot.</p>}
      {!vote.allowsReplacing && <p>Once it is cast, it cannot be changed.</p>}
      <p className="row">
        <Button type="submit" name="step" value="cast">
          Cast My Ballot
        </Button>
        <Button type="submit" name="step" value="change" look="outline">
          Change It
        </Button>
      </p>
      <Hidden fields={{ ...typed, ...(isReplacing && { replaces: 'yes' }) }} />
    </form>
  );
}

export function Receipt({ view: { vote, lots }, receipts }: { view: VoterView; receipts: Receipts }) {
  const waiting = lots.filter(({ way, excludedBecause }) => !way && excludedBecause === null);
  return (
    <Outcome title="Your ballot is cast">
      <Facts
        of={Object.fromEntries(
          receipts.map(({ number, receipt }) => [
            `Receipt for lot ${number}`,
            <b key={receipt} className="receipt" data-shown-once>
              {receipt}
            </b>,
          ]),
        )}
      />
      <p>
        Write this down, or take a picture of it. With it you can find your ballot in the list, once the
        result is sealed.
      </p>
      {vote.secret && <p>It cannot be shown again, because the site keeps no record of whose it is.</p>}
      <p>
        <a className="button" href={votePath(vote.id, useSearchParams()[0].get('token'))}>
          {waiting.length > 0 ? `Vote for ${nameLots(waiting)}` : 'Done'}
        </a>
      </p>
    </Outcome>
  );
}
