import { QueryState, Section } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { RequestRow } from './RequestRow';
import { requestsQuery } from './requests.queries';

export function LotRequests({ lotId }: { lotId: string }) {
  return (
    <QueryState query={useQuery(requestsQuery({ lotId }))} failure="Failed to fetch the lot’s requests">
      {({ items }) =>
        items.length > 0 && (
          <Section title="Requests and Decisions">
            <ul className="list-rows">
              {items.map((request) => (
                <RequestRow key={request.id} request={request} heading="h3" />
              ))}
            </ul>
          </Section>
        )
      }
    </QueryState>
  );
}
