import { formatTime } from '@cairn/contracts';
import { Button, ButtonLink, EmptyState, PageHeading, TextField, useCan } from '@cairn/ui';
import { useMemo, useRef, useState } from 'react';
import { useParams, useSearchParams } from 'react-router-dom';
import { AttendeeRow } from './AttendeeRow';
import { indexLots } from './door-lots';
import { applyChanges, type SavedDoor } from './door-store';
import './door.css';
import { DoorMissing } from './DoorMissing';
import { findAttendees, findScanned } from './find-attendees';
import { Quorum } from './Quorum';
import { Refused } from './Refused';
import { useDoor, type DoorState } from './useDoor';

const PAGE_SIZE = 20;

function Signal({ state: { waiting, isCutOff, store, saved } }: { state: DoorState }) {
  const unsent =
    waiting === 1 ? '1 change is waiting to be sent.' : `${waiting} changes are waiting to be sent.`;
  const sentences = [
    isCutOff && 'No connection. Keep checking people in, and do not reload this page.',
    waiting > 0 ? unsent : 'Nothing is waiting to be sent.',
    isCutOff && saved && `The count is from ${formatTime(saved.door.now)}.`,
    isCutOff && !store.isKept() && 'This phone cannot save them, so closing the page would lose them.',
  ];
  return (
    <p className={isCutOff ? 'notice' : 'muted'} role="status">
      {sentences.filter(Boolean).join(' ')}
    </p>
  );
}

function Attendees({ saved, state: { store, changes, syncNow } }: { saved: SavedDoor; state: DoorState }) {
  const [search, setSearch] = useSearchParams();
  const scanned = search.get('lots');
  const [typed, setTyped] = useState('');
  const [most, setMost] = useState(PAGE_SIZE);
  const box = useRef<HTMLInputElement>(null);
  const attendees = useMemo(() => applyChanges(saved.door, changes), [saved, changes]);
  const lots = useMemo(() => indexLots(attendees), [attendees]);
  const found = scanned ? findScanned(attendees, scanned) : findAttendees(attendees, typed);

  function find(words: string) {
    setTyped(words);
    setMost(PAGE_SIZE);
    if (scanned) setSearch({}, { replace: true, preventScrollReset: true });
  }

  return (
    <>
      <div className="door-search">
        <TextField
          ref={box}
          name="find"
          label="Name, lot or address"
          type="search"
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          value={typed}
          onChange={({ target }) => find(target.value)}
        />
        <Button
          look="outline"
          onClick={() => {
            find('');
            box.current?.focus();
          }}
        >
          Clear
        </Button>
      </div>
      {scanned && found.length > 0 && <p>From the scanned code. Check in whoever is in front of you.</p>}
      {found.length === 0 && (
        <EmptyState title={scanned ? 'That code’s lot is not on this vote’s roll' : 'Nobody matches'}>
          Try part of the name, or the lot. A recent buyer may not be on the roll, and a proxy’s holder is
          listed once a teller has entered the proxy.
        </EmptyState>
      )}
      <ul className="door-people">
        {found.slice(0, most).map((attendee) => (
          <AttendeeRow
            key={attendee.key}
            attendee={attendee}
            lots={lots}
            isWaiting={changes.some(({ key, refusal }) => key === attendee.key && !refusal)}
            onMark={(isPresent) => {
              store.mark(saved, attendee, isPresent);
              syncNow();
            }}
          />
        ))}
      </ul>
      {found.length > most && (
        <Button look="outline" onClick={() => setMost(most + 5 * PAGE_SIZE)}>
          {`Show More (${(found.length - most).toLocaleString('en')})`}
        </Button>
      )}
    </>
  );
}

export function DoorPage() {
  const { id = '' } = useParams();
  const state = useDoor(id);
  const { saved, changes, store } = state;
  const canPrintBallots = useCan('records');
  return (
    <div className="door stack">
      <PageHeading title="At the Door" subtitle={saved?.door.vote.title} />
      <Refused changes={changes} onDismiss={store.dismissRefused} />
      {saved ? (
        <>
          <Quorum turnout={saved.door.turnout} />
          <Signal state={state} />
          <Attendees saved={saved} state={state} />
          <div className="row">
            <ButtonLink to={`/admin/door/${id}/screen`} look="quiet" icon="people">
              Screen for the Room
            </ButtonLink>
            <ButtonLink to={`/admin/door/${id}/roll`} look="quiet" icon="print">
              Printed Roll
            </ButtonLink>
            {canPrintBallots && (
              <ButtonLink to={`/admin/door/${id}/ballots`} look="quiet" icon="print">
                Paper Ballots
              </ButtonLink>
            )}
          </div>
        </>
      ) : (
        <>
          {state.waiting > 0 && <Signal state={state} />}
          <DoorMissing state={state} />
        </>
      )}
    </div>
  );
}
