import { describeRule, type Question, type VoterLot } from '@cairn/contracts';
import { PlainText, TextField } from '@cairn/ui';
import { Ticks } from '../../people/subscribers/ChoiceFields';
import { getChoices, listChecked, toFieldName, type Typing } from './ballot-form';

export function Hidden({ fields }: { fields: Typing }) {
  return Object.entries(fields).map(([name, value]) => (
    <input key={name} type="hidden" name={name} value={value} />
  ));
}

/** An owner of one lot is not asked. */
export function LotsField({ lots, typed, hint }: { lots: VoterLot[]; typed?: Typing; hint: string }) {
  const [only] = lots;
  if (lots.length === 1 && only) return <Hidden fields={{ [`lotIds:${only.lotId}`]: 'on' }} />;
  return (
    <Ticks
      name="lotIds"
      label="For which lots?"
      hint={hint}
      options={lots.map(({ lotId, number, address, way }) => [
        lotId,
        [`Lot ${number}`, address?.split('\n')[0], way && 'in place of its earlier ballot']
          .filter(Boolean)
          .join(', '),
      ])}
      chosen={typed ? listChecked(typed, 'lotIds') : lots.filter(({ way }) => !way).map(({ lotId }) => lotId)}
    />
  );
}

export function QuestionField({
  question,
  place,
  typed = {},
}: {
  question: Question;
  place: number;
  typed?: Typing;
}) {
  const name = toFieldName(place);
  const label = `${place + 1}. ${question.text}`;
  if (question.type !== 'election') {
    return (
      <Ticks
        name={name}
        label={label}
        hint={describeRule(question)}
        options={Object.entries(getChoices(question))}
        chosen={[typed[name] ?? '']}
        isOneOnly
      />
    );
  }

  const { seats, candidates, allowsWriteIns } = question;
  const lines = Array.from({ length: allowsWriteIns ? seats : 0 }, (_, line) => `write.${place}:${line}`);
  return (
    <div className="stack">
      <Ticks
        name={name}
        label={label}
        hint={`${seats === 1 ? 'Choose one name' : `Choose up to ${seats} names`}. ${describeRule(question)}`}
        options={candidates.map((candidate, index) => [String(index), candidate.name])}
        chosen={listChecked(typed, name)}
      />
      {candidates.some(({ statement }) => statement) && (
        <details className="ballot-more">
          <summary>What the candidates say</summary>
          {candidates.map(
            (candidate) =>
              candidate.statement && (
                <div key={candidate.name}>
                  <b>{candidate.name}</b>
                  <PlainText>{candidate.statement}</PlainText>
                </div>
              ),
          )}
        </details>
      )}
      {lines.length > 0 && (
        <details
          className="ballot-more"
          open={candidates.length === 0 || lines.some((line) => typed[line])}
          suppressHydrationWarning
        >
          <summary>Write in someone else</summary>
          {lines.map((line, index) => (
            <TextField
              key={line}
              name={line}
              label={seats > 1 ? `Write-in ${index + 1}` : 'Write-in'}
              defaultValue={typed[line]}
              autoComplete="off"
              maxLength={100}
            />
          ))}
        </details>
      )}
    </div>
  );
}
