import type { Alert } from '@cairn/contracts';
import { EmptyState, PhoneLink, QueryState } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { callListQuery } from './alerts.queries';
import { AlertSheet } from './AlertSheet';
import { AlertWords } from './AlertWords';

function Calls({ neighbourhoods }: Pick<Alert, 'neighbourhoods'>) {
  return (
    <QueryState query={useQuery(callListQuery(neighbourhoods))} failure="Failed to fetch the call list">
      {(people) =>
        people.length === 0 ? (
          <EmptyState title="Nobody to call">
            Residents with no email, and those whose mail is refused, are listed here.
          </EmptyState>
        ) : (
          <ul className="calls">
            {people.map(({ id, name, email, phone, address, neighbourhoods }) => (
              <li key={id}>
                <label className="checkbox">
                  <input type="checkbox" />
                  <b>{name ?? email ?? 'No name'}</b>
                </label>
                <p>
                  {phone ? <PhoneLink to={phone} /> : address ? 'No phone: knock' : 'No phone or address'}
                </p>
                <p className="muted">{[address, ...neighbourhoods].filter(Boolean).join(' · ')}</p>
              </li>
            ))}
          </ul>
        )
      }
    </QueryState>
  );
}

export function CallListPage() {
  return (
    <AlertSheet title="Call List" subtitle="The residents whom email cannot reach. Your ticks are not saved.">
      {(alert) => (
        <>
          <h2>{`What to say: ${alert.title}`}</h2>
          <AlertWords alert={alert} />
          <h2 className="calls-heading">Who to call</h2>
          <Calls neighbourhoods={alert.neighbourhoods} />
        </>
      )}
    </AlertSheet>
  );
}
