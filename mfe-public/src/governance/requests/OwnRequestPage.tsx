import {
  formatLongDate,
  formatRequestNumber,
  isClosed,
  REQUESTS_PAGE,
  type OwnRequest,
} from '@cairn/contracts';
import {
  ButtonLink,
  DeadEnd,
  Facts,
  PageHeading,
  QueryState,
  Section,
  TextArea,
  useApiQuery,
  type PageLoader,
} from '@cairn/ui';
import { DecisionCard, StatusBadge, ThreadMessage } from '@cairn/ui/requests';
import { useSearchParams } from 'react-router-dom';
import { Outcome } from '../../people/subscribers/Outcome';
import { PacketOffer } from './PacketOffer';
import { RequestForm } from './RequestForm';
import { UnsentWords } from './UnsentWords';
import { ownRequestQuery } from './requests.queries';

const getToken = (search: URLSearchParams) => search.get('token') ?? '';

function RequestView({ request }: { request: OwnRequest }) {
  const { id, kindName, subject, location, status, dueOn, isMerged, decision, messages } = request;
  const [search] = useSearchParams();
  const token = getToken(search);
  const ownCount = messages.filter(({ isOwn }) => isOwn).length;
  return (
    <div className="page page-narrow stack requests">
      <PageHeading title={formatRequestNumber(request)} subtitle={subject ?? kindName} />
      {search.has('sent') && messages[messages.length - 1]?.isOwn && (
        <Outcome key={ownCount} title="Your message has been sent">
          <p>The answer will come to your email, and to this page.</p>
        </Outcome>
      )}
      {status !== decision?.outcome && (
        <div className="card">
          <Facts
            of={{
              Status: <StatusBadge status={status} />,
              'The board aims to answer by': dueOn && formatLongDate(dueOn),
              Where: location,
            }}
          />
          {isMerged && (
            <p>It is being handled together with other reports. Other residents cannot see what you write.</p>
          )}
        </div>
      )}
      {decision && (
        <Section title="Decision">
          <DecisionCard id={id} decision={decision} token={token} />
        </Section>
      )}
      {request.offersPacket && <PacketOffer />}
      <Section title="Messages">
        <ol className="stack thread">
          {messages.map((message) => (
            <ThreadMessage
              key={message.id}
              message={message}
              title={message.isOwn ? 'You' : message.senderName}
              look={message.isOwn ? 'asker' : 'reply'}
              token={token}
            />
          ))}
        </ol>
      </Section>
      <Section
        title="Add a Message"
        subtitle={isClosed(status) ? 'It is closed, but the board still gets what you write.' : undefined}
      >
        <RequestForm key={ownCount} draftName={`reply:${id}`} submitLabel="Send Message" takesFiles>
          {(field) => <TextArea {...field('text')} label="Message" />}
        </RequestForm>
      </Section>
    </div>
  );
}

export function OwnRequestPage() {
  const query = useApiQuery(ownRequestQuery(getToken(useSearchParams()[0])));
  return (
    <QueryState query={query} failure="Failed to fetch your request">
      {(request) =>
        request ? (
          <RequestView request={request} />
        ) : (
          <DeadEnd
            title="This link no longer works"
            text="It may be cut short, or replaced by one in a newer email. Closed requests are also erased in time."
          >
            <UnsentWords />
            <ButtonLink to={REQUESTS_PAGE}>Make a Request</ButtonLink>
            <ButtonLink to="/contact" look="outline">
              Contact the Board
            </ButtonLink>
          </DeadEnd>
        )
      }
    </QueryState>
  );
}

export const loadOwnRequest: PageLoader = ({ read, search }) => read(ownRequestQuery(getToken(search)));
