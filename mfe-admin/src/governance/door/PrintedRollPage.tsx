import { formatDateTime, formatLongDate, toMixedNumber, type Attendee, type Door } from '@cairn/contracts';
import { ArrowLink, Button, PageHeading } from '@cairn/ui';
import { useParams } from 'react-router-dom';
import { indexLots, PROXY_KINDS } from './door-lots';
import { applyChanges } from './door-store';
import './door.css';
import { DoorMissing } from './DoorMissing';
import { useDoor } from './useDoor';

const collator = new Intl.Collator('en', { numeric: true });

function Table({ name, headings, rows }: { name: string; headings: string[]; rows: string[][] }) {
  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it
    <section className="door-roll-table" aria-label={name} tabIndex={0}>
      <h2>{name}</h2>
      <table>
        <thead>
          <tr>
            {[...headings, 'Signature'].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

const markPresent = (people: Attendee[]) => (people.some(({ isPresent }) => isPresent) ? 'Checked in' : '');

function Roll({ door: { vote, turnout, now }, attendees }: { door: Door; attendees: Attendee[] }) {
  const lots = [...indexLots(attendees).values()].sort((a, b) => collator.compare(a.number, b.number));
  const holders = attendees.filter(({ proxies }) => proxies.length > 0);
  return (
    <>
      <p>
        <b>{vote.title}</b>
        {vote.meeting && ` · ${vote.meeting.title}, ${formatLongDate(vote.meeting.eventDate)}`}
        <br />
        {`As of ${formatDateTime(now)}. Votes present: ${toMixedNumber(turnout.present)} of ${toMixedNumber(turnout.all)}.`}
        {turnout.quorum && ` A quorum is ${toMixedNumber(turnout.needed)}.`} A lot that has voted is already
        counted.
      </p>
      <Table
        name="Lots"
        headings={['Lot', 'Owners', 'Weight', 'Voted', 'Proxy holder']}
        rows={lots.map(({ number, owners, weight, isExcluded, hasVoted, holder }) => [
          number,
          owners.map(({ name }) => name).join(', '),
          weight,
          isExcluded ? 'Excluded' : hasVoted ? 'Yes' : 'No',
          holder?.name ?? '',
          markPresent(owners),
        ])}
      />
      {holders.length > 0 && (
        <Table
          name="Proxy Holders"
          headings={['Holder', 'For lots']}
          rows={holders.map((holder) => [
            holder.name,
            holder.proxies.map(({ lotNumber, kind }) => `${lotNumber} (${PROXY_KINDS[kind]})`).join(', '),
            markPresent([holder]),
          ])}
        />
      )}
    </>
  );
}

export function PrintedRollPage() {
  const { id = '' } = useParams();
  const state = useDoor(id);
  const { saved, changes } = state;
  return (
    <div className="door-roll stack">
      <div className="on-screen stack">
        <ArrowLink to={`/admin/door/${id}`} isBack>
          Back to the Door
        </ArrowLink>
        <PageHeading
          title="Printed Roll"
          subtitle="For a hall with no signal. Print it just before the meeting, and check in those who signed before the vote is closed."
          action={
            saved && (
              <Button icon="print" onClick={() => print()}>
                Print
              </Button>
            )
          }
        />
      </div>
      {saved ? (
        <Roll door={saved.door} attendees={applyChanges(saved.door, changes)} />
      ) : (
        <DoorMissing state={state} />
      )}
    </div>
  );
}
