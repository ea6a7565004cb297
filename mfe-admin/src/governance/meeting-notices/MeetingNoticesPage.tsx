import {
  ButtonLink,
  EmptyState,
  PagedList,
  PageHeading,
  QueryState,
  Section,
  usePaging,
  useSettings,
} from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { Tabs, useTab } from '../../core/frame/Tabs';
import { DueList } from './DueList';
import { GivenList } from './GivenList';
import { dueQuery, noticesQuery } from './meeting-notices.queries';
import { PaperForAll } from './PaperForAll';
import { Rules } from './Rules';

const TABS = { due: 'To Give', given: 'Given', rules: 'Rules' };

function Due() {
  return (
    <Section title="Notices to Give">
      <QueryState query={useQuery(dueQuery)} failure="Failed to check which notices are due">
        {(due) =>
          due.length === 0 ? (
            <EmptyState
              title="No meeting is waiting for a notice"
              action={<ButtonLink to="?when=rules">See the Rules</ButtonLink>}
            >
              Add a notice rule, then choose it in a meeting’s form under Events. Its countdown appears here
              and on the dashboard.
            </EmptyState>
          ) : (
            <DueList due={due} />
          )
        }
      </QueryState>
    </Section>
  );
}

function Given() {
  const paging = usePaging(20);
  return (
    <Section title="Notices Given">
      <PagedList query={useQuery(noticesQuery(paging))} paging={paging} failure="Failed to fetch notices">
        {(notices) =>
          notices.length === 0 ? (
            <EmptyState title="No notice has been given yet">
              Each one leaves a record here, which stays whatever becomes of its meeting.
            </EmptyState>
          ) : (
            <GivenList notices={notices} />
          )
        }
      </PagedList>
    </Section>
  );
}

function RulesTab() {
  const { hasLots } = useSettings();
  return (
    <div className="stack-wide">
      <Rules />
      {hasLots && <PaperForAll />}
    </div>
  );
}

export function MeetingNoticesPage() {
  const Tab = { due: Due, given: Given, rules: RulesTab }[useTab(TABS)];
  return (
    <>
      <PageHeading
        title="Meeting Notices"
        subtitle="Tell residents of a meeting in time, and keep a record that you did."
      />
      <Tabs label="Notices" tabs={TABS} />
      <Tab />
    </>
  );
}
