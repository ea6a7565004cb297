import { nullOnStatus, VOTE_CODE_PAGE, votePath, formatClosing, type VoterView } from '@cairn/contracts';
import {
  apiQuery,
  ButtonLink,
  DeadEnd,
  ErrorSummary,
  PageHeading,
  PlainText,
  QueryState,
  useApiQuery,
  useFormAction,
  type PageLoader,
} from '@cairn/ui';
import { useActionData, useParams, useSearchParams } from 'react-router-dom';
import { WithLots } from '../../people/owners/OwnersOnly';
import { BallotForm, Receipt, Review } from './Ballot';
import type { Progress } from './ballot-form';
import { LotStandings } from './LotStandings';
import { ProxyForm } from './ProxyForm';
import { Result } from './Result';

const voteQuery = (voteId: string, token: string | null) => ({
  ...apiQuery(['votes', voteId, token], (api) =>
    api('POST /api/ballots/check', { body: { voteId, token } })
      .catch(nullOnStatus(404))
      .catch(nullOnStatus(400)),
  ),
  // A ballot that is being marked keeps its attempt.
  refetchOnWindowFocus: false,
});

function describeState({ vote: { state, closesAt, meeting }, isTakingBallots }: VoterView) {
  if (isTakingBallots)
    return `Voting online ends ${formatClosing(closesAt)}.${meeting ? ' You can also vote at the meeting.' : ''}`;
  if (state === 'sealed') return 'The result is sealed.';
  if (state === 'cancelled') return 'This vote was cancelled, and its ballots were not counted.';
  const ended = `Voting online ended ${formatClosing(closesAt)}.`;
  return state === 'open' ? ended : 'Voting has ended. The result will be here once it is sealed.';
}

function Voting({ view, progress }: { view: VoterView; progress?: Progress }) {
  const [search] = useSearchParams();
  const { vote, lots } = view;
  const path = votePath(vote.id, search.get('token'));
  const waiting = lots.filter(({ way, excludedBecause }) => !way && excludedBecause === null);
  const markable = lots.filter((lot) => waiting.includes(lot) || (lot.way && vote.allowsReplacing));
  const toOther = (part: string) => `${path}${path.includes('?') ? '&' : '?'}${part}`;

  if (search.has('proxy') && vote.allowsProxies && waiting.length > 0)
    return (
      <>
        <ProxyForm view={view} lots={waiting} typed={progress?.typed} />
        <p>
          <a href={path}>Vote myself instead</a>
        </p>
      </>
    );
  const isMarking = waiting.length > 0 || (markable.length > 0 && search.has('replace'));
  return (
    <>
      {(waiting.length < lots.length || lots.length <= 1 || lots.some(({ proxy }) => proxy)) && (
        <LotStandings view={view} />
      )}
      {isMarking && <BallotForm view={view} lots={markable} typed={progress?.typed} />}
      <p className="row">
        {!isMarking && markable.length > 0 && (
          <ButtonLink to={toOther('replace')} look="outline">
            Replace My Ballot
          </ButtonLink>
        )}
        {vote.allowsProxies && waiting.length > 0 && (
          <ButtonLink to={toOther('proxy')} look="outline">
            Name a Proxy Instead
          </ButtonLink>
        )}
      </p>
    </>
  );
}

function Vote({ view }: { view: VoterView }) {
  const { vote, result, isTakingBallots } = view;
  const progress = useActionData<Progress>();
  const { problem } = useFormAction();

  function show() {
    if (progress?.receipts) return <Receipt view={view} receipts={progress.receipts} />;
    if (result) return <Result view={view} result={result} search={problem ? undefined : progress} />;
    if (!isTakingBallots) return <LotStandings view={view} />;
    if (progress?.answers) return <Review view={view} typed={progress.typed} answers={progress.answers} />;
    return <Voting view={view} progress={progress} />;
  }
  return (
    <div className="page page-narrow stack">
      <PageHeading title={vote.title} subtitle={progress ? undefined : describeState(view)} />
      <ErrorSummary problem={problem} />
      {!progress && vote.description && <PlainText>{vote.description}</PlainText>}
      {!progress && isTakingBallots && (
        <p className="muted">
          {vote.secret
            ? 'This vote is secret. The board sees that your lot voted, and the totals. Your ballot is kept apart from your name.'
            : 'This vote is not secret. Once it closes, the board can see how each lot voted. Owners can see each ballot with its voting weight, and no name.'}
          {view.lots.some(({ weight }) => weight !== '1') &&
            ' An unusual weight can show others how its lot voted.'}
        </p>
      )}
      {show()}
    </div>
  );
}

export function VotePage() {
  const query = useApiQuery(voteQuery(useParams().id ?? '', useSearchParams()[0].get('token')));
  return (
    <WithLots>
      <QueryState query={query} failure="Failed to fetch the vote">
        {(view) =>
          view ? (
            <Vote view={view} />
          ) : (
            <DeadEnd
              title="Vote Not Found"
              text="Use the link in our latest email, or the code that came with your paper ballot."
            >
              <ButtonLink to={VOTE_CODE_PAGE}>Type a Code</ButtonLink>
            </DeadEnd>
          )
        }
      </QueryState>
    </WithLots>
  );
}

export const loadVotePage: PageLoader = ({ read, params, search }) =>
  read(voteQuery(params.id ?? '', search.get('token')));
