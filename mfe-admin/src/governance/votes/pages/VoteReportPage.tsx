import { formatDateTime, type Vote, type VoteResult } from '@cairn/contracts';
import { ArrowLink, Button, Facts, PageHeading, QueryState, useSettings } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { useParams } from 'react-router-dom';
import { Result } from '../count/Result';
import { listSettings } from '../describe';
import { Entries } from '../parts';
import { Turnout } from './Turnout';
import { resultQuery, voteAdminPath, voteQuery } from '../votes.queries';

function Report({ vote, result }: { vote: Vote; result: VoteResult }) {
  const { envelopes, entries, sealedAt, sealedBy } = result;
  return (
    <article className="vote-report stack">
      <p>{`${useSettings().name}: tellers’ report`}</p>
      <h2>{vote.title}</h2>
      {!sealedAt && <p className="notice">This result is not sealed, and can still change.</p>}
      <div className="vote-facts">
        <Facts
          of={{
            ...listSettings(vote),
            Opened: vote.openedAt && formatDateTime(vote.openedAt),
            Closed: vote.closedAt && formatDateTime(vote.closedAt),
            Sealed: sealedAt && `${formatDateTime(sealedAt)}, by ${sealedBy}`,
            'Lots excluded': vote.exclusions.length > 0 && vote.exclusions.length,
            Envelopes: envelopes.lots > 0 && `${envelopes.lots} (votes in them: ${envelopes.votes})`,
          }}
        />
      </div>
      <h3>Turnout</h3>
      <Turnout of={result} hasMeeting={vote.eventId !== null} />
      <Result vote={vote} result={result} />
      {entries.length > 0 && <h3>On Record</h3>}
      <Entries of={entries} />
      <footer className="stack">
        <p>We counted the ballots of this vote. To the best of our knowledge, this report is correct.</p>
        {['Teller', 'Second teller', 'Chair'].map((signer) => (
          <div key={signer} className="signature-lines">
            <span>{signer}</span> <span>Printed name</span> <span>Date</span>
          </div>
        ))}
        <p className="muted">
          This report applies the rules that the board entered. It does not say whether any law or bylaw has
          been met.
        </p>
      </footer>
    </article>
  );
}

export function VoteReportPage() {
  const { id = '' } = useParams();
  const [vote, result] = [useQuery(voteQuery(id)), useQuery(resultQuery(id))];
  return (
    <div className="notice-printout stack">
      <div className="off-paper stack">
        <ArrowLink to={voteAdminPath(id)} isBack>
          Back to the Vote
        </ArrowLink>
        <PageHeading
          title="Tellers’ Report"
          subtitle="For the tellers and the chair to sign. Keep it with the paper ballots."
          action={
            <Button icon="print" onClick={() => print()}>
              Print
            </Button>
          }
        />
      </div>
      <QueryState query={vote} failure="Failed to fetch the vote">
        {(stored) => (
          <QueryState query={result} failure="Failed to fetch the result">
            {(counted) => <Report vote={stored} result={counted} />}
          </QueryState>
        )}
      </QueryState>
    </div>
  );
}
