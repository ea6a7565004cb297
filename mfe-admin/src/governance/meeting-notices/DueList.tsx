import { formatEventDays, formatNoticePeriod, type NoticeStanding } from '@cairn/contracts';
import { ArrowLink, ButtonLink, DateBlock, Icon, QueryState, Section } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import './meeting-notices.css';
import { dueQuery } from './meeting-notices.queries';
import { NOTICES_PATH } from './paths';
import { givingPath } from '../../calendar/events/form/notices';

const DAYS_URGENT = 7;
const DAYS_ON_DASHBOARD = 90;

const PROMPTS = {
  first: '',
  again: 'Its notice was given before the rule’s first day.',
  change: 'Its time or place is no longer what the last notice said. Give a new one.',
  cancellation: 'It was cancelled or deleted after notice was given. Tell residents that it is off.',
};

const isOutdated = ({ need }: NoticeStanding) => need === 'change' || need === 'cancellation';

function isUrgent(standing: NoticeStanding) {
  const { countdown } = standing;
  return (
    isOutdated(standing) ||
    (countdown !== null && countdown.phase !== 'early' && countdown.daysLeft <= DAYS_URGENT)
  );
}

/** What notice a meeting needs, and the time left. */
export function Prompt({ of }: { of: NoticeStanding }) {
  const text = of.need && [PROMPTS[of.need], of.countdown?.text].filter(Boolean).join(' ');
  if (!text) return null;
  return (
    <p className={isUrgent(of) ? 'countdown countdown-pressing' : 'countdown'}>
      <Icon name={isUrgent(of) ? 'alert' : 'clock'} /> <span>{text}</span>
    </p>
  );
}

export function DueList({ due }: { due: NoticeStanding[] }) {
  return (
    <ul className="records">
      {due.map((standing) => {
        const { eventId, meeting, rule, countdown } = standing;
        const days = formatEventDays(meeting);
        const isEarly = countdown?.phase === 'early' && !isOutdated(standing);
        return (
          <li key={eventId} className="card notice-row">
            <div className="dated">
              <DateBlock of={meeting.eventDate} />
              <div>
                <h3>{meeting.title}</h3>
                <p className="muted">{rule ? `${days} · Notice ${formatNoticePeriod(rule)}` : days}</p>
              </div>
            </div>
            <ButtonLink
              to={givingPath(eventId)}
              look={isUrgent(standing) ? 'solid' : 'outline'}
              about={`${meeting.title}, ${days}`}
            >
              {isEarly ? 'Preview Notice' : 'Give Notice'}
            </ButtonLink>
            <Prompt of={standing} />
          </li>
        );
      })}
    </ul>
  );
}

/** For the dashboard. Renders nothing until a notice is nearly due. */
export function NoticesDue() {
  const query = useQuery(dueQuery);
  if (query.isPending) return null;
  return (
    <QueryState query={query} failure="Failed to check which notices are due">
      {(all) => {
        const due = all.filter(
          (one) => isOutdated(one) || (one.countdown?.daysLeft ?? 0) <= DAYS_ON_DASHBOARD,
        );
        return (
          due.length > 0 && (
            <Section title="Notices to Give" action={<ArrowLink to={NOTICES_PATH}>All Notices</ArrowLink>}>
              <DueList due={due} />
            </Section>
          )
        );
      }}
    </QueryState>
  );
}
