import {
  BUYERS_PACKET_PATH,
  formatDate,
  formatList,
  formatRequestNumber,
  type RequestDetails,
} from '@cairn/contracts';
import {
  ArrowLink,
  Button,
  Facts,
  PageHeading,
  QueryState,
  Section,
  useCan,
  useDialog,
  useSettings,
} from '@cairn/ui';
import { DecisionCard } from '@cairn/ui/requests';
import { useQuery } from '@tanstack/react-query';
import { Link, useParams } from 'react-router-dom';
import { kindsQuery, type KindsAndHandlers } from '../request-kinds/request-kinds.queries';
import { findAssignee, getTitle, listEligible } from './describe';
import { ReplyForm } from './ReplyForm';
import { RequestDialogs } from './RequestDialogs';
import { AskerButtons, Contact, MergedRequests, ProblemCard, MarkAnswered } from './RequestParts';
import { RequestBadges } from './RequestRow';
import { requestQuery } from './requests.queries';
import { Thread } from './Thread';

interface RequestProps {
  request: RequestDetails;
  setup: KindsAndHandlers;
}

function Lot({ lot, ownedLots }: RequestDetails) {
  const canOpen = useCan('residents');
  if (!lot)
    return `Not given. This email belongs to an owner of ${formatList(ownedLots.map((number) => `lot ${number}`))}.`;
  const name = [`Lot ${lot.number}`, lot.address?.split('\n')[0]].filter(Boolean).join(', ');
  return canOpen ? <Link to={`/admin/lots/${lot.id}`}>{name}</Link> : name;
}

function Summary({ request, setup }: RequestProps) {
  const { name, kindName, location, lot, ownedLots, dueOn, closedAt, problem } = request;
  const { open } = useDialog();
  const isBoard = useCan('residents');
  return (
    <div className="records">
      <div className="card request-facts">
        <RequestBadges of={request} />
        <Facts
          of={{
            From: (
              <>
                {name} <Contact asker={request} />
              </>
            ),
            Kind: kindName,
            'Assigned to': findAssignee(setup, request)?.name ?? 'Nobody',
            ...(closedAt
              ? { Closed: formatDate(closedAt) }
              : { Deadline: dueOn ? formatDate(dueOn) : 'None' }),
            Where: location,
            Lot: (lot ?? ownedLots[0]) && <Lot {...request} />,
          }}
        />
        <div className="row edit-buttons">
          <Button look="quiet" icon="people" onClick={() => open('assign')}>
            Assign
          </Button>
          {!closedAt && (
            <Button look="quiet" icon="plus" onClick={() => open('merge')}>
              Merge
            </Button>
          )}
          {isBoard && !closedAt && !problem && (
            <Button look="quiet" icon="signpost" onClick={() => open('publish')}>
              Publish
            </Button>
          )}
          <AskerButtons asker={request} />
        </div>
      </div>
    </div>
  );
}

function RequestView({ request, setup }: RequestProps) {
  const { id, kind, decision, problem, merged, lotDecisions } = request;
  const { open } = useDialog();
  const { hasLots } = useSettings();
  const purpose = setup.kinds.find((one) => one.id === kind)?.purpose;
  return (
    <>
      <PageHeading
        title={formatRequestNumber(request)}
        subtitle={getTitle(request)}
        action={
          <div className="row">
            {purpose === 'decision' && (
              <Button icon="check" look={decision ? 'outline' : undefined} onClick={() => open('decide')}>
                {decision ? 'Change Decision' : 'Decide'}
              </Button>
            )}
            {decision && (
              <Button icon="close" look="outline" onClick={() => open('withdraw')}>
                Withdraw Decision
              </Button>
            )}
            <Button
              icon="mail"
              look={purpose === 'decision' ? 'outline' : undefined}
              onClick={() => document.querySelector<HTMLElement>('#reply textarea')?.focus()}
            >
              Reply
            </Button>
            {request.needsAnswer && <MarkAnswered request={request} />}
          </div>
        }
      />
      <Summary request={request} setup={setup} />
      {request.offersPacket && (
        <p className="muted">
          They were offered the <a href={BUYERS_PACKET_PATH}>buyer’s packet</a>. Attach any other papers to
          your reply.
        </p>
      )}
      {decision && (
        <Section title="Decision">
          {hasLots && !request.lot && (
            <p className="notice">
              This decision is on no lot, so no later owner will see it. Give its lot under Edit.
            </p>
          )}
          <DecisionCard id={id} decision={decision} />
        </Section>
      )}
      {problem && <ProblemCard id={id} problem={problem} />}
      <Section title="Messages">
        <Thread request={request} />
      </Section>
      <Section title="Reply or Note">
        <ReplyForm
          key={id}
          request={request}
          needsDecision={purpose === 'decision' && !decision}
          hasOtherHandlers={listEligible(setup, kind).some(({ isBoard }) => !isBoard)}
        />
      </Section>
      {merged.length > 0 && <MergedRequests merged={merged} />}
      {purpose !== 'general' && lotDecisions.length > 0 && (
        <Section title="Other Decisions on This Lot">
          {lotDecisions.map((other) => (
            <DecisionCard key={other.id} id={other.id} decision={other} />
          ))}
        </Section>
      )}
      <RequestDialogs request={request} setup={setup} />
    </>
  );
}

export function RequestPage() {
  const { id = '' } = useParams();
  const setup = useQuery(kindsQuery);
  return (
    <>
      <ArrowLink to="/admin/requests" isBack>
        Back to Inbox
      </ArrowLink>
      <QueryState query={useQuery(requestQuery(id))} failure="Failed to fetch the request">
        {(request) => (
          <QueryState query={setup} failure="Failed to fetch the request">
            {(data) => <RequestView request={request} setup={data} />}
          </QueryState>
        )}
      </QueryState>
    </>
  );
}
