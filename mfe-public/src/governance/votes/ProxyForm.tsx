import { proxyKinds, type VoterLot, type VoterView } from '@cairn/contracts';
import { Button, TextField, useFormAction } from '@cairn/ui';
import { Ticks } from '../../people/subscribers/ChoiceFields';
import type { Typing } from './ballot-form';
import { Hidden, LotsField, QuestionField } from './BallotFields';

export function ProxyForm({
  view: { vote },
  lots,
  typed,
}: {
  view: VoterView;
  lots: VoterLot[];
  typed?: Typing;
}) {
  const { field } = useFormAction();
  const kinds = Object.entries(proxyKinds).filter(([kind]) => kind !== 'directed' || !vote.secret);
  return (
    <form method="post" className="card stack" noValidate>
      <h2>Name a Proxy</h2>
      <p>
        Someone else stands in for you at the meeting. It counts only if they are there, and ends if you vote
        yourself or name another.
      </p>
      <LotsField lots={lots} typed={typed} hint="You can name someone else for the others afterward." />
      <TextField {...field('holderName')} label="Their full name" autoComplete="off" />
      <Ticks
        name="kind"
        label="What may they do?"
        hint="Choose one."
        options={kinds}
        chosen={[typed?.kind ?? 'general']}
        isOneOnly
      />
      {!vote.secret && (
        <details className="ballot-more" open={typed?.kind === 'directed'} suppressHydrationWarning>
          <summary>Your directions, for a directed proxy</summary>
          {vote.questions.map((question, place) => (
            <QuestionField key={place} question={question} place={place} typed={typed} />
          ))}
        </details>
      )}
      <Button type="submit">Give My Proxy, Dated Today</Button>
      <Hidden fields={{ voteId: vote.id, step: 'proxy' }} />
    </form>
  );
}
