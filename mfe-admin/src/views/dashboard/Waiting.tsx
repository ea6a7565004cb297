import { formatEventDays, formatEventHours } from '@cairn/contracts';
import { ArrowLink, ButtonLink, DateBlock, Icon, QueryState, Section, useCan } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { meetingStepsPath } from '../../calendar/meetings/meetings';
import { isFinished, listTasks } from './checklist';
import { stateQuery, type SiteState } from './dashboard.queries';
import { ChecklistToggle, GettingStarted } from './GettingStarted';
import type { Reminder } from './reminder';
import { listReminders } from './reminders';

const useSiteState = () => useQuery(stateQuery(useCan('accounts')));

function NeedsAttention({ reminders }: { reminders: Reminder[] }) {
  return (
    <Section title="Needs Attention">
      {reminders.length === 0 ? (
        <p className="muted">
          <Icon name="check" /> Nothing needs attention right now.
        </p>
      ) : (
        <ul className="reminders">
          {reminders.map(({ text, link: [label, to], isUrgent }, index) => (
            <li key={index} className={isUrgent ? 'notice reminder-urgent' : 'notice'}>
              <p>
                {isUrgent && <Icon name="alert" />}
                {text}
              </p>
              <ArrowLink to={to}>{label}</ArrowLink>
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}

function NextMeeting({ meeting }: { meeting: NonNullable<SiteState['nextMeeting']> }) {
  return (
    <Section title="Next Board Meeting">
      <div className="card next-board-meeting">
        <div className="dated">
          <DateBlock of={meeting.eventDate} />
          <div>
            <h3>{meeting.title}</h3>
            <p className="muted">{`${formatEventDays(meeting)}, ${formatEventHours(meeting)}`}</p>
          </div>
        </div>
        <ButtonLink to={meetingStepsPath(meeting.id)} look="outline" icon="flag">
          Manage Meeting
        </ButtonLink>
      </div>
    </Section>
  );
}

function Lists({ state }: { state: SiteState }) {
  const tasks = listTasks(state);
  const hasChecklist = !isFinished(tasks) && !state.settings.hidesChecklist;
  const reminders = listReminders(state, hasChecklist);
  const attention = (reminders.length > 0 || !hasChecklist) && <NeedsAttention reminders={reminders} />;
  const isAttentionFirst = reminders.some(({ isUrgent }) => isUrgent);
  return (
    <>
      {isAttentionFirst && attention}
      {hasChecklist && <GettingStarted tasks={tasks} />}
      {!isAttentionFirst && attention}
      {state.nextMeeting && <NextMeeting meeting={state.nextMeeting} />}
    </>
  );
}

/** What the dashboard leads with. A new site's checklist gives way only to something urgent. */
export function Waiting() {
  return (
    <QueryState query={useSiteState()} failure="Failed to check what needs attention">
      {(state) => <Lists state={state} />}
    </QueryState>
  );
}

export function ShowChecklist() {
  const { data: state } = useSiteState();
  return state?.settings.hidesChecklist && !isFinished(listTasks(state)) && <ChecklistToggle isHidden />;
}
