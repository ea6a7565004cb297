import {
  ArrowLink,
  EmptyState,
  PagedList,
  PageHeading,
  parsePaging,
  useApiQuery,
  usePaging,
  type PageLoader,
} from '@cairn/ui';
import { useSearchParams } from 'react-router-dom';
import { DecisionFilters, parseDecisionFilter } from './DecisionFilters';
import { MotionList } from '../../core/motions/MotionList';
import { motionFiltersQuery, motionsQuery } from '../../core/motions/motions.queries';

const PAGE_SIZE = 20;

export function DecisionsPage() {
  const filter = parseDecisionFilter(useSearchParams()[0]);
  const paging = usePaging(PAGE_SIZE);
  const query = useApiQuery(motionsQuery({ ...filter, ...paging }));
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

export const loadDecisionsPage: PageLoader = ({ read, search }) =>
  Promise.all([
    read(motionsQuery({ ...parseDecisionFilter(search), ...parsePaging(search, PAGE_SIZE) })),
    read(motionFiltersQuery),
  ]);
