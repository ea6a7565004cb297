import { rejectionChoices, voteChoices, type RollLot, type Vote } from '@cairn/contracts';
import { QueryState, Section, SelectField, TextField } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { formatLots, toOneLine } from '../../../people/lots/format-lots';
import { describeOwners, describeStanding } from '../describe';
import { DialogButton } from '../parts';
import { ShortList } from './ShortList';
import { rollQuery } from '../votes.queries';

const FILTERS: Record<string, (lot: RollLot) => boolean> = {
  'All lots': () => true,
  'Not voted': ({ way, excludedBecause }) => !way && excludedBecause === null,
  Voted: ({ way }) => way !== null,
  Excluded: ({ excludedBecause }) => excludedBecause !== null,
  'No owner on record': ({ owners }) => owners.length === 0,
};

function describeAnswers({ questions }: Vote, { answers }: RollLot) {
  const marks = answers?.map((answer, place) => {
    const choices = questions[place]?.type === 'budget' ? rejectionChoices : voteChoices;
    return `${place + 1}. ${Array.isArray(answer) ? answer.join(', ') : answer ? choices[answer] : 'Blank'}`;
  });
  return marks?.join(' · ');
}

function LotButton({
  vote,
  lot: { number, way, excludedBecause, isEnvelope },
}: {
  vote: Vote;
  lot: RollLot;
}) {
  const button = { id: number, about: `lot ${number}`, look: 'quiet' } as const;
  if (vote.state !== 'open' || excludedBecause !== null) return null;
  if (!way)
    return (
      <DialogButton {...button} dialog="ballot" icon="plus">
        {vote.secret ? 'Envelope' : 'Ballot'}
      </DialogButton>
    );
  return (
    way !== 'online' &&
    (isEnvelope || !vote.secret) && (
      <DialogButton {...button} dialog="take-back" icon="back">
        Take Back
      </DialogButton>
    )
  );
}

function search(roll: RollLot[], typed: string) {
  const words = typed.toLowerCase().split(/\s+/).filter(Boolean);
  const isNumber = ({ number }: RollLot) => Number(number.toLowerCase() === words.join(' '));
  return roll
    .filter((lot) => {
      const text = `lot ${lot.number} ${describeOwners(lot)} ${toOneLine(lot.address)?.split(',')[0] ?? ''} ${lot.proxy?.holderName ?? ''}`;
      return words.every((word) => text.toLowerCase().includes(word));
    })
    .sort((a, b) => isNumber(b) - isNumber(a));
}

function Lots({ vote, roll }: { vote: Vote; roll: RollLot[] }) {
  const [typed, setTyped] = useState('');
  const [filter, setFilter] = useState('All lots');
  const found = search(roll, typed).filter((lot) => FILTERS[filter]?.(lot));
  return (
    <>
      <div className="list-filters">
        <TextField
          name="roll-search"
          label="Find a lot, owner or street"
          type="search"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <SelectField
          name="roll-filter"
          label="Show"
          options={Object.keys(FILTERS).map((name) => [name, name])}
          value={filter}
          onChange={({ target }) => setFilter(target.value)}
        />
      </div>
      <p className="muted" role="status">
        {formatLots(found.length)}
      </p>
      <ShortList of={found} about="lots">
        {(lot) => (
          <li key={lot.lotId}>
            <div className="list-row">
              <h3>{`Lot ${lot.number}: ${describeOwners(lot)}`}</h3>
              <p className="muted">
                {[lot.address?.split('\n')[0], lot.weight !== '1' && `Weight ${lot.weight}`]
                  .filter(Boolean)
                  .join(' · ')}
              </p>
              <p>{[describeStanding(lot), describeAnswers(vote, lot)].filter(Boolean).join(': ')}</p>
            </div>
            <LotButton vote={vote} lot={lot} />
          </li>
        )}
      </ShortList>
    </>
  );
}

export function Roll({ vote }: { vote: Vote }) {
  return (
    <Section
      title="The Roll"
      subtitle={vote.state === 'draft' ? 'As it would be frozen now. Correct it under Lots.' : undefined}
    >
      <QueryState query={useQuery(rollQuery(vote.id))} failure="Failed to fetch the roll">
        {(roll) => <Lots vote={vote} roll={roll} />}
      </QueryState>
    </Section>
  );
}
