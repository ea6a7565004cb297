import { describeRule, type Vote } from '@cairn/contracts';
import { Facts, PlainText, Section } from '@cairn/ui';
import { listSettings } from '../describe';

export function Questions({ vote }: { vote: Vote }) {
  return (
    <Section title="Questions and Rules">
      {vote.description && <PlainText>{vote.description}</PlainText>}
      {vote.questions.map((question, place) => (
        <div key={place} className="card stack vote-question">
          <h3>{`${place + 1}. ${question.text}`}</h3>
          <p className="muted">{describeRule(question)}</p>
          {question.type === 'election' &&
            question.candidates.map(({ name, statement }) => (
              <div key={name}>
                <b>{name}</b>
                {statement && <PlainText>{statement}</PlainText>}
              </div>
            ))}
        </div>
      ))}
      <div className="vote-facts">
        <Facts of={listSettings(vote)} />
      </div>
    </Section>
  );
}
