import {
  ButtonLink,
  EmptyState,
  PagedList,
  PageHeading,
  QueryState,
  useCan,
  useDialog,
  usePaging,
} from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { CreateButton } from '../../core/frame/CreateButton';
import { mailQuery } from '../../people/mail-settings/mail-settings.queries';
import { SetUpEmailLink } from '../../people/mail-settings/SetUpEmailLink';
import { kindsQuery, type KindsAndHandlers } from '../request-kinds/request-kinds.queries';
import { findAssignee } from './describe';
import { EnterRequestForm } from './EnterRequestForm';
import { InboxFilters, useInboxFilter } from './InboxFilters';
import { RequestRow } from './RequestRow';
import './requests.css';
import { requestsQuery } from './requests.queries';

function MailNotice() {
  if (useQuery(mailQuery).data?.isDelivered !== false) return null;
  return (
    <p className="notice">
      <b>Mail is not being delivered.</b> The site cannot send email yet, so requests arrive only here, and
      your replies do not reach residents. <SetUpEmailLink />
    </p>
  );
}

function Requests(setup: KindsAndHandlers) {
  const paging = usePaging(25);
  const { view, filter } = useInboxFilter();
  const query = useQuery(requestsQuery({ ...paging, ...filter }));
  const dialog = useDialog();
  if (setup.kinds.length === 0)
    return (
      <EmptyState title="Nothing is yours yet">
        The board has not given you a kind of request to handle.
      </EmptyState>
    );

  return (
    <>
      <InboxFilters kinds={setup.kinds} />
      <PagedList query={query} paging={paging} failure="Failed to fetch requests">
        {(requests) =>
          requests.length > 0 ? (
            <ul className="list-rows">
              {requests.map((request) => (
                <RequestRow
                  key={request.id}
                  request={request}
                  assignee={findAssignee(setup, request)?.name}
                />
              ))}
            </ul>
          ) : view === 'open' && !filter.kind && !filter.search ? (
            <EmptyState title="No open requests">
              Whatever residents send through the website arrives here.
            </EmptyState>
          ) : (
            <EmptyState title="No requests match">Try other words, or choose All under Show.</EmptyState>
          )
        }
      </PagedList>
      {dialog.name === 'new' && <EnterRequestForm kinds={setup.kinds} />}
    </>
  );
}

export function InboxPage() {
  const isBoard = useCan('residents');
  const setup = useQuery(kindsQuery);
  return (
    <>
      <PageHeading
        title="Inbox"
        subtitle="Residents’ requests and messages, with the nearest deadline first."
        action={
          <div className="row">
            {setup.data?.kinds.length !== 0 && <CreateButton>Enter a Request</CreateButton>}
            {isBoard && (
              <ButtonLink to="/admin/request-kinds" look="outline" icon="sliders">
                Kinds
              </ButtonLink>
            )}
          </div>
        }
      />
      {isBoard && <MailNotice />}
      <QueryState query={setup} failure="Failed to fetch requests">
        {(data) => <Requests {...data} />}
      </QueryState>
    </>
  );
}
