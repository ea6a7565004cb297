import { formatDaysAllowed, REQUESTS_PAGE, type AnswerOf, type OfferedKind } from '@cairn/contracts';
import {
  ArrowLink,
  ButtonLink,
  EmptyState,
  isOwnerQuery,
  PageHeading,
  QueryState,
  Section,
  useApiQuery,
  type PageLoader,
} from '@cairn/ui';
import { Link, useSearchParams } from 'react-router-dom';
import { myLotQuery } from '../../people/owners/owners.queries';
import { Outcome } from '../../people/subscribers/Outcome';
import { MeTooForm, NewRequestForm } from './AskForms';
import { KnownProblems, ProblemText } from './KnownProblems';
import { PacketOffer } from './PacketOffer';
import { UnsentWords } from './UnsentWords';
import { kindsQuery, problemsQuery } from './requests.queries';

interface Offer {
  kinds: OfferedKind[];
  problems: AnswerOf<'GET /api/known-problems'>['items'];
}

const TITLE = 'Make a Request';
const BACK = (
  <ArrowLink to={REQUESTS_PAGE} isBack>
    Back to Make a Request
  </ArrowLink>
);

/** Anyone can write this address, so only digits are shown. */
function Thanks({ number, kind }: { number?: string; kind?: OfferedKind }) {
  return (
    <>
      <PageHeading title={TITLE} />
      <Outcome
        title={
          number
            ? `We have your request. Its number is ${number}.`
            : 'Thank you. We will tell you when it is fixed.'
        }
      >
        <p>Look in your email for a private link. It shows how things stand, and lets you add more.</p>
        <p>If no email comes, the board has your request all the same.</p>
        <p>
          <ButtonLink to="/">Back to Home</ButtonLink>
        </p>
      </Outcome>
      {kind?.offersPacket && <PacketOffer />}
    </>
  );
}

function Choices({ kinds, problems, notice }: Offer & { notice?: string }) {
  return (
    <>
      <PageHeading
        title={TITLE}
        subtitle="Report a problem, or ask the board for something. In an emergency, call 911."
      />
      {notice && <p className="notice">{notice}</p>}
      <UnsentWords />
      <KnownProblems problems={problems} />
      {kinds.length === 0 ? (
        <EmptyState
          title="The board takes requests by message"
          action={<ButtonLink to="/contact">Write to the Board</ButtonLink>}
        />
      ) : (
        <Section title="What Is It About?">
          <ul className="grid request-kinds">
            {kinds.map(({ id, name, description }) => (
              <li key={id}>
                <Link className="card" to={`${REQUESTS_PAGE}?kind=${id}`}>
                  <b>{name}</b> {description}
                </Link>
              </li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}

function Step({ kinds, problems }: Offer) {
  const [search] = useSearchParams();
  const kind = kinds.find(({ id }) => id === search.get('kind'));
  const problem = problems.find(({ id }) => id === search.get('problem'));

  if (search.has('sent') || search.has('joined'))
    return <Thanks number={search.get('sent')?.match(/^\d{1,9}$/)?.[0]} kind={kind} />;
  if (problem)
    return (
      <>
        {BACK}
        <PageHeading title={problem.title} />
        <ProblemText problem={problem} />
        <MeTooForm problem={problem} />
      </>
    );
  if (!kind) {
    const notice = search.has('problem') ? 'That problem has been fixed or taken down.' : undefined;
    return (
      <Choices
        kinds={kinds}
        problems={problems}
        notice={search.has('kind') ? 'That kind of request is no longer offered.' : notice}
      />
    );
  }
  const pace =
    kind.days && `The board aims to answer within ${formatDaysAllowed(kind.days, kind.isBusinessDays)}.`;
  const known = problems.filter((one) => one.kind === kind.id);
  return (
    <>
      {BACK}
      <PageHeading title={kind.name} subtitle={[kind.description, pace].filter(Boolean).join(' ')} />
      <KnownProblems problems={known} />
      {kind.offersPacket && <PacketOffer />}
      {(known.length > 0 || kind.offersPacket) && <h2>Your Request</h2>}
      <NewRequestForm key={kind.id} kind={kind} />
    </>
  );
}

export function RequestsPage() {
  const problems = useApiQuery(problemsQuery);
  const kinds = useApiQuery(kindsQuery);
  return (
    <div className="page page-narrow stack requests">
      <QueryState query={kinds} failure="Failed to fetch the kinds of request">
        {(offered) => (
          <QueryState query={problems} failure="Failed to fetch the known problems">
            {(known) => <Step kinds={offered} problems={known} />}
          </QueryState>
        )}
      </QueryState>
    </div>
  );
}

export const loadRequestsPage: PageLoader = async ({ read }) =>
  Promise.all([read(kindsQuery), read(problemsQuery), (await read(isOwnerQuery)) && read(myLotQuery)]);
