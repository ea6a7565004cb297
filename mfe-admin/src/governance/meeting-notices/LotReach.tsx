import type { LotReach } from '@cairn/contracts';
import { formatLots } from '../../people/lots/format-lots';
import { formatLetterCount } from '../letters/format-count';

const MOST_NUMBERS = 30;

export function formatLotNumbers(numbers: string[]) {
  const rest = numbers.length - MOST_NUMBERS;
  const more = rest > 0 ? `, and ${rest.toLocaleString('en')} more` : '';
  return `${numbers.length === 1 ? 'Lot' : 'Lots'} ${numbers.slice(0, MOST_NUMBERS).join(', ')}${more}`;
}

/** Which way each lot would get a notice given now, and why. */
export function LotReachPreview({ reach }: { reach: LotReach }) {
  const { total, email, paper, both, none, letters, reasons, unaddressed, withoutZipCode } = reach;
  const ways = { 'By email': email, 'By letter': paper, 'One owner each way': both, 'Not reached': none };
  return (
    <>
      <h3>{`Notice to ${formatLots(total)}`}</h3>
      <Tallies of={Object.entries(ways)} />
      {reasons.length > 0 && (
        <>
          <h3>Why a Letter</h3>
          <Tallies of={reasons.map(({ reason, lots }) => [reason, lots])} />
        </>
      )}
      {unaddressed.length > 0 && (
        <p className="notice">{`A letter has no address to go to: ${formatLotNumbers(unaddressed)}. Add one under Lots.`}</p>
      )}
      {withoutZipCode > 0 && (
        <p className="notice">
          {`The address has no ZIP code on ${withoutZipCode.toLocaleString('en')} of ${formatLetterCount(letters)}. Complete it under Lots first, or deliver by hand.`}
        </p>
      )}
    </>
  );
}

/** Counts of lots. Those of zero are left out. */
export function Tallies({ of }: { of: [label: string, lots: number][] }) {
  return (
    <dl className="lot-tallies">
      {of.map(
        ([label, lots]) =>
          lots > 0 && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{formatLots(lots)}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
