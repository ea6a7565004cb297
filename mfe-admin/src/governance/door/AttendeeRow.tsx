import type { Attendee } from '@cairn/contracts';
import { Button } from '@cairn/ui';
import { useRef, type MouseEvent } from 'react';
import { adviseBallot, formatLot, PROXY_KINDS, type DoorLot } from './door-lots';

/** A second tap this soon is a slip, and would undo the first. */
const DOUBLE_TAP_MS = 600;
const MOST_LINES = 6;
/** Where an address goes on to its town, which all the lots share. */
const TOWN = /\n|,[^,\d]+,?\s[A-Z]{2}\s+\d{5}/;

interface AttendeeRowProps {
  attendee: Attendee;
  lots: Map<string, DoorLot>;
  isWaiting: boolean;
  onMark: (isPresent: boolean) => void;
}

export function AttendeeRow({ attendee, lots, isWaiting, onMark }: AttendeeRowProps) {
  const { name, isPresent } = attendee;
  const tappedAt = useRef(-Infinity);
  function toggle({ timeStamp }: MouseEvent) {
    if (timeStamp - tappedAt.current < DOUBLE_TAP_MS) return;
    tappedAt.current = timeStamp;
    onMark(!isPresent);
  }

  const held = [...attendee.lots.map(({ lotId }) => ({ lotId, kind: undefined })), ...attendee.proxies];
  const lines = held.flatMap(({ lotId, kind }) => {
    const lot = lots.get(lotId);
    if (!lot) return [];
    const label = kind
      ? `Proxy for ${formatLot(lot.number)}, ${PROXY_KINDS[kind]}`
      : [formatLot(lot.number), lot.address?.split(TOWN)[0]].filter(Boolean).join(' · ');
    return { label, ...adviseBallot(lot, attendee, kind) };
  });
  const due = lines.filter(({ isDue }) => isDue).length;
  const list = (
    <ul className="door-lots">
      {lines.map(({ label, advice, isDue }) => (
        <li key={label}>
          <span>{label}</span> {isDue ? <b>{advice}</b> : <span className="muted">{advice}</span>}
        </li>
      ))}
    </ul>
  );

  return (
    <li className="door-person" data-present={isPresent}>
      <div>
        <h2>{name}</h2>
        {lines.length > MOST_LINES ? (
          <details>
            <summary>{`${lines.length} lots. Ballots to hand over: ${due}`}</summary>
            {list}
          </details>
        ) : (
          list
        )}
      </div>
      <div className="door-tap">
        <Button look={isPresent ? 'outline' : undefined} about={name} onClick={toggle}>
          {isPresent ? 'Check Out' : 'Check In'}
        </Button>
        <p aria-live="polite">
          {[isPresent && '✓ Checked in', isWaiting && 'Not sent yet'].filter(Boolean).join(' · ')}
        </p>
      </div>
    </li>
  );
}
