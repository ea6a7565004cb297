import { ArrowLink, Icon, QueryState, Section } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { remindersQuery } from './dashboard.queries';

export function NeedsAttention() {
  return (
    <Section title="Needs Attention">
      <QueryState query={useQuery(remindersQuery)} failure="Failed to check what needs attention">
        {(reminders) =>
          reminders.length === 0 ? (
            <p className="muted">
              <Icon name="check" /> Nothing needs attention right now.
            </p>
          ) : (
            <ul className="reminders">
              {reminders.map(({ text, link: [label, to] }, index) => (
                <li key={index} className="notice">
                  <p>{text}</p>
                  <ArrowLink to={to}>{label}</ArrowLink>
                </li>
              ))}
            </ul>
          )
        }
      </QueryState>
    </Section>
  );
}
