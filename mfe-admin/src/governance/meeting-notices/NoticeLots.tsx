import { formatDate, lotResults, type LotResult, type MeetingNotice, type NoticeLot } from '@cairn/contracts';
import { QueryState } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { Tallies } from './LotReach';
import { noticeLotsQuery } from './meeting-notices.queries';
import { describeOutcome } from './Recipients';

const RESULTS = Object.keys(lotResults) as LotResult[];

/** A lot counts once, under the result of its owner who is furthest from being reached. */
function tally(entries: NoticeLot[]): [string, number][] {
  const worst = new Map<string, number>();
  for (const { lotId, result } of entries)
    worst.set(lotId, Math.max(worst.get(lotId) ?? 0, RESULTS.indexOf(result)));
  const ranks = [...worst.values()];
  return RESULTS.map((result, rank) => [lotResults[result], ranks.filter((one) => one === rank).length]);
}

function describeWay({ way, reason, consent, email, address, run }: NoticeLot) {
  const letter = address && `Letter to ${address.replaceAll('\n', ', ')}`;
  if (way === 'paper') return [letter ?? 'Letter, with no address', reason];
  return [
    `Email to ${email}`,
    consent && `Consent given on ${formatDate(consent.givenOn)}: ${consent.source}`,
    run && letter,
  ];
}

function describeResult(entry: NoticeLot, { printRuns }: MeetingNotice) {
  const { result, way, run, outcome, outcomeAt, email } = entry;
  const mailed = run && printRuns[run - 1]?.mailed;
  const letter = mailed && `Letter mailed on ${formatDate(mailed.on)}`;
  if (result === 'emailed') return [`${lotResults.emailed} on ${formatDate(outcomeAt ?? '')}`, letter];
  const mail = way === 'email' ? 'The email' : `A copy to ${email}`;
  return [
    letter || lotResults[result],
    outcome && result !== 'email-waiting' && `${mail}: ${describeOutcome(entry)}`,
  ];
}

function Cell({ lines }: { lines: (string | 0 | false | null | undefined)[] }) {
  const [first, ...rest] = lines.filter(Boolean);
  return (
    <td>
      {first}
      {rest.map((line, index) => (
        <small key={index}>{line}</small>
      ))}
    </td>
  );
}

function LotTable({ notice, entries }: { notice: MeetingNotice; entries: NoticeLot[] }) {
  const hasCoOwners = new Set(entries.map(({ lotId }) => lotId)).size < entries.length;
  return (
    <div className="stack">
      <Tallies of={tally(entries)} />
      {hasCoOwners && (
        <p className="muted">
          Each lot is counted once. If its owners’ results differ, it is counted with the owner who is
          furthest from having notice.
        </p>
      )}
      <table className="notice-lots">
        <thead>
          <tr>
            {['Lot', 'Owner in the register when notice was given', 'Which way', 'What came of it'].map(
              (heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {entries.map((entry) => {
            const { id, lotNumber, lotAddress, ownerId, name, signer, result, isLate } = entry;
            return (
              <tr key={id} className={result === 'not-reached' ? 'notice-lots-unreached' : undefined}>
                <th scope="row">
                  {/^lot\b/i.test(lotNumber) ? lotNumber : `Lot ${lotNumber}`}
                  <small>{lotAddress?.split('\n')[0]}</small>
                </th>
                <Cell
                  lines={[
                    isLate
                      ? `Added later: ${name ?? 'No name'}`
                      : (name ?? (ownerId ? 'No name' : 'None on record')),
                    signer && `Signer: ${signer}`,
                  ]}
                />
                <Cell lines={describeWay(entry)} />
                <Cell lines={describeResult(entry, notice)} />
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

export function NoticeLots({ notice }: { notice: MeetingNotice }) {
  return (
    <QueryState query={useQuery(noticeLotsQuery(notice))} failure="Failed to fetch the lots">
      {(entries) => <LotTable notice={notice} entries={entries} />}
    </QueryState>
  );
}
