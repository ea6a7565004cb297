import { voteBases } from '@cairn/contracts';
import { Button, CheckboxField, FieldNotes, SelectField, TextArea, TextField } from '@cairn/ui';
import { listField, type ListRow } from '../list-field';
import { Fold } from '../parts';
import { fillsSeats, NO_CANDIDATE, ruleNames, type QuestionValues } from './question-values';

type Row = ListRow<keyof QuestionValues>;

function TestFields({ field, suffix = '' }: Pick<Row, 'field'> & { suffix?: '' | '2' }) {
  return (
    <>
      <div className="field-pair">
        <SelectField
          {...field(`test${suffix}`)}
          label="Yes needs"
          options={{ moreThan: 'More than', atLeast: 'At least' }}
        />
        <TextField {...field(`share${suffix}`)} label="This share, such as 3/4 or 67%" autoComplete="off" />
      </div>
      <SelectField {...field(`of${suffix}`)} label="Of the" options={voteBases} />
    </>
  );
}

function SeatFields({ field }: Pick<Row, 'field'>) {
  const candidates = listField(field('candidates'), NO_CANDIDATE);
  return (
    <>
      <div className="field-short">
        <TextField {...field('seats')} label="Seats to fill" inputMode="numeric" autoComplete="off" />
      </div>
      {candidates.rows.map(({ place, values, field }) => (
        <div key={place}>
          <TextField {...field('name')} label={`Candidate ${place + 1}`} autoComplete="off" />
          <Fold title={values.statement ? 'Their statement' : 'Add their statement'}>
            <TextArea {...field('statement')} label={`Statement of candidate ${place + 1}`} />
          </Fold>
        </div>
      ))}
      <FieldNotes {...field('candidates')} />
      <p className="row">
        <Button look="outline" icon="plus" onClick={() => candidates.add()}>
          Add a Candidate
        </Button>
        <span className="muted">One that you leave empty is ignored.</span>
      </p>
      <CheckboxField {...field('allowsWriteIns')} label="Owners may write in another name" />
    </>
  );
}

export function QuestionFields({
  row: { place, values, field, remove },
  isOnly,
}: {
  row: Row;
  isOnly: boolean;
}) {
  const isElection = fillsSeats(values.rule);
  const isMotion = !isElection && values.rule !== 'budget';
  return (
    <div className="card stack" role="group" aria-label={`Question ${place + 1}`}>
      <TextArea
        {...field('text')}
        label={`Question ${place + 1}`}
        hint="As it will stand on the ballot and in the minutes."
        rows={2}
      />
      <SelectField {...field('rule')} label="Rule" hint="Take it from your bylaws." options={ruleNames} />
      {values.rule === 'own' && <TestFields field={field} />}
      {isElection && <SeatFields field={field} />}
      <Fold
        title={isMotion ? 'A second test, or its own quorum' : 'Its own quorum'}
        isOpen={Boolean(field('quorum').error ?? field('share2').error)}
      >
        {isMotion && (
          <SelectField
            {...field('second')}
            label="Second test"
            options={{ '': 'None', and: 'It must also pass this one', or: 'Passing this one is enough' }}
          />
        )}
        {isMotion && values.second && <TestFields field={field} suffix="2" />}
        <TextField
          {...field('quorum')}
          label="Quorum for this question"
          hint={values.rule === 'budget' ? 'Left empty, it needs none.' : 'Left empty, it is the vote’s.'}
          autoComplete="off"
          isOptional
        />
      </Fold>
      {!isOnly && (
        <Button look="quiet" icon="trash" about={`question ${place + 1}`} onClick={remove}>
          Remove
        </Button>
      )}
    </div>
  );
}
