import { coOwnerRules, paperBallot, type RollLot, type Vote } from '@cairn/contracts';
import { Button, CheckboxField, TextField } from '@cairn/ui';
import { FormDialog, useForm } from '@cairn/ui/editing';
import { listField, rowsInField, type ListRow } from '../list-field';
import { noAnswers, toAnswers } from './answer-values';
import { AnswerFields } from './AnswerFields';
import { findLot, LotField, toLotId } from './LotField';
import { useOneAfterAnother } from './useOneAfterAnother';

function CoOwner({ vote, row: { place, field, remove } }: { vote: Vote; row: ListRow<string> }) {
  return (
    <div className="card stack" role="group" aria-label={`Co-owner ${place + 1}`}>
      <h3>{`Co-owner ${place + 1}`}</h3>
      {vote.coOwnerRule === 'interest' && (
        <TextField
          {...field('share')}
          label="Their share of the lot"
          hint="Such as 60 and 40. Leave them all at 1 for equal shares."
          autoComplete="off"
        />
      )}
      <AnswerFields questions={vote.questions} field={field} />
      <Button look="quiet" icon="trash" about={`co-owner ${place + 1}`} onClick={remove}>
        Remove
      </Button>
    </div>
  );
}

/** Offered only where they apply, so that the usual ballot is a lot and its answers. */
const listOffers = (vote: Vote, lot?: RollLot) => ({
  byProxy: Boolean(lot?.proxy) && !lot?.way,
  replaces: vote.allowsReplacing && Boolean(lot?.way),
});

/** A secret vote's paper stays in its envelope, so it has no answers here. */
export function BallotForm({ vote, roll }: { vote: Vote; roll: RollLot[] }) {
  const { id, secret, questions } = vote;
  const { number, progress, onDone } = useOneAfterAnother();
  const blank: Record<string, string> = { ...noAnswers(questions), share: '1' };
  const form = useForm({
    name: `vote-ballot:${id}:${number}`,
    stored: { lotId: number, voices: JSON.stringify([blank]), byProxy: '', replaces: '' },
    schema: paperBallot,
    toInput(values) {
      const offers = listOffers(vote, findLot(roll, values.lotId));
      const ballot = {
        lotId: toLotId(roll, values.lotId),
        byProxy: offers.byProxy && Boolean(values.byProxy),
        replaces: offers.replaces && Boolean(values.replaces),
      };
      if (secret) return ballot;
      const voices = rowsInField<typeof blank>(values.voices).map((row, place) => ({
        share: row.share,
        answers: toAnswers(questions, row, `voices.${place}.`),
      }));
      return { ...ballot, ...(voices.length > 1 ? { coOwners: voices } : { answers: voices[0]?.answers }) };
    },
    async run(body, api) {
      await api(secret ? 'POST /api/admin/votes/:id/envelopes' : 'POST /api/admin/votes/:id/paper-ballots', {
        params: { id },
        body,
      });
      return roll.find(({ lotId }) => lotId === body.lotId)?.number;
    },
    success: (entered) => ({ title: `Lot ${String(entered)} has voted` }),
    onDone,
  });
  const lot = findLot(roll, form.values.lotId);
  const offers = listOffers(vote, lot);
  const { rows, add } = listField(form.field('voices'), blank, form.problem?.fields);

  return (
    <FormDialog
      form={form}
      title={secret ? 'Check In Envelopes' : 'Enter Paper Ballots'}
      description={
        progress ??
        (secret
          ? 'Leave each one sealed. They are opened and counted together after the close.'
          : 'Enter each one as it is marked.')
      }
      submitLabel={secret ? 'Check In Envelope' : 'Enter Ballot'}
    >
      <LotField {...form.field('lotId')} roll={roll} />
      {offers.byProxy && (
        <CheckboxField {...form.field('byProxy')} label="The holder of its proxy cast this, not the owner" />
      )}
      {offers.replaces && (
        <CheckboxField {...form.field('replaces')} label="The owner takes back their earlier ballot" />
      )}
      {!secret && (
        <>
          {rows.length > 1 && (
            <p className="notice">{`The rule is “${coOwnerRules[vote.coOwnerRule]}”. Where they fall short of it, the lot is present and its answer is blank.`}</p>
          )}
          {rows.map((row) =>
            rows.length > 1 ? (
              <CoOwner key={row.place} vote={vote} row={row} />
            ) : (
              <AnswerFields key={row.place} questions={questions} field={row.field} />
            ),
          )}
          <div>
            <Button look="quiet" icon="people" onClick={() => add()}>
              {rows.length > 1 ? 'Add Another Co-owner' : 'Its Co-owners Disagree'}
            </Button>
          </div>
        </>
      )}
    </FormDialog>
  );
}
