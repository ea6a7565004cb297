import { ArrowLink, EmptyState, PagedList, PageHeading, usePaging } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { DecisionFilters, useDecisionFilter } from './DecisionFilters';
import { MotionList } from './MotionList';
import { motionsQuery } from './motions.queries';

export function DecisionsPage() {
  const filter = useDecisionFilter();
  const paging = usePaging(20);
  const query = useQuery(motionsQuery({ ...filter, ...paging }));
  const nothing = Object.values(filter).some(Boolean) ? (
    <EmptyState title="No decisions match">
      Try fewer words, or clear the filters. Older decisions may be only in the meeting notes.
    </EmptyState>
  ) : (
    <EmptyState title="No decisions recorded yet">Each motion appears here with its vote.</EmptyState>
  );

  return (
    <div className="page page-narrow stack">
      <PageHeading
        title="Decisions"
        subtitle="Every motion, how it ended and who voted."
        action={<ArrowLink to="/meeting-notes">Meeting Notes</ArrowLink>}
      />
      <DecisionFilters total={query.data?.total} />
      <PagedList query={query} paging={paging} failure="Failed to fetch decisions">
        {(motions) => (motions.length === 0 ? nothing : <MotionList motions={motions} />)}
      </PagedList>
    </div>
  );
}
