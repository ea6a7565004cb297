import type { BallotRun, WaitingLot } from '@cairn/contracts';
import {
  apiQuery,
  ArrowLink,
  Button,
  PageHeading,
  QueryState,
  RadioField,
  SelectField,
  TextField,
} from '@cairn/ui';
import { useSave } from '@cairn/ui/editing';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useParams } from 'react-router-dom';
import { downloadPdf } from '../letters/download-pdf';
import { PrintAdvice, useIsTwoSided } from '../letters/PrintAdvice';
import { formatLot } from './door-lots';

const MOST_NAMED = 20;

const ballotsQuery = (id: string) =>
  apiQuery(['admin', 'printed-ballots', id], async (api) => {
    const [vote, lots] = await Promise.all([
      api('GET /api/admin/votes/:id', { params: { id } }),
      api('GET /api/admin/votes/:id/printed-ballots', { params: { id } }),
    ]);
    return { vote, lots };
  });

function Unaddressed({ lots }: { lots: WaitingLot[] }) {
  const numbers = lots.filter(({ hasAddress }) => !hasAddress).map(({ number }) => formatLot(number));
  if (numbers.length === 0) return null;
  const more = numbers.length > MOST_NAMED ? ` and ${numbers.length - MOST_NAMED} more` : '';
  return (
    <p className="notice">{`No address is on record for ${numbers.slice(0, MOST_NAMED).join(', ')}${more}. Those letters come last, to hand over.`}</p>
  );
}

function RunForm({ id, lots }: { id: string; lots: WaitingLot[] }) {
  const twoSided = useIsTwoSided();
  const [run, setRun] = useState('rest');
  const [chosenId, setChosenId] = useState('');
  const [blank, setBlank] = useState('20');
  const rest = lots.filter(({ getsEmail }) => !getsEmail);
  const chosen = { rest, all: lots, one: lots.filter(({ lotId }) => lotId === chosenId) }[run] ?? [];
  const queries: Record<string, BallotRun> = {
    all: { lots: 'all' },
    one: { lotId: chosenId },
    blank: { blank: Number(blank) },
  };
  const print = useSave({
    async run(_, api) {
      // A file as the body, even an empty one, gets the long deadline.
      const pdf: unknown = await api('POST /api/admin/votes/:id/printed-ballots', {
        params: { id },
        query: { ...queries[run], twoSided },
        body: new Blob(),
      });
      downloadPdf(pdf as Blob, 'Ballots.pdf');
    },
    success: 'Open “Ballots.pdf” in your downloads. Print it, then delete it.',
    failure: 'Failed to make the ballots',
  });

  return (
    <section className="card">
      <h2>Who Gets One</h2>
      <div className="radios-stacked">
        <RadioField
          name="run"
          label="Make ballots for"
          value={run}
          onChange={({ target }) => setRun(target.value)}
          options={{
            rest: `Lots that have not voted and get no notice by email (${rest.length.toLocaleString('en')})`,
            all: `All lots that have not voted (${lots.length.toLocaleString('en')})`,
            one: 'One lot',
            blank: 'The room: blank ballots, with no letter',
          }}
        />
      </div>
      {run === 'one' && (
        <SelectField
          name="lotId"
          label="Lot"
          placeholder="Choose a lot"
          options={lots.map(({ lotId, number, owners }): [string, string] => [
            lotId,
            [formatLot(number), ...owners].join(', '),
          ])}
          value={chosenId}
          onChange={({ target }) => setChosenId(target.value)}
        />
      )}
      {run === 'blank' && (
        <TextField
          name="blank"
          label="How many"
          type="number"
          min={1}
          max={2000}
          value={blank}
          onChange={({ target }) => setBlank(target.value)}
        />
      )}
      <Unaddressed lots={chosen} />
      <Button
        icon="download"
        isBusy={print.isPending}
        disabled={print.isPending || (run !== 'blank' && chosen.length === 0)}
        onClick={() => print.mutate()}
      >
        Make Ballots
      </Button>
    </section>
  );
}

export function PrintBallotsPage() {
  const { id = '' } = useParams();
  const query = useQuery(ballotsQuery(id));
  return (
    <>
      <ArrowLink to={`/admin/votes/${id}`} isBack>
        Back to the Vote
      </ArrowLink>
      <PageHeading title="Paper Ballots" subtitle={query.data?.vote.title} />
      <QueryState query={query} failure="Ballots cannot be printed">
        {({ vote, lots }) => (
          <>
            <p>
              Each household gets a letter with a code for voting online and a ballot for each lot
              {vote.allowsProxies && vote.eventId ? ', with a proxy form' : ''}. The site keeps no copy of a
              code. If a letter is lost, make another: a lot still votes only once.
            </p>
            {vote.secret && (
              <p className="notice">
                This vote is secret. Add a plain inner envelope and an outer envelope for each ballot. If your
                printer prints on both sides, say so below, or a ballot could share a sheet with its owner’s
                name.
              </p>
            )}
            <RunForm id={id} lots={lots} />
            <PrintAdvice />
          </>
        )}
      </QueryState>
    </>
  );
}
