import { formatTime, type AlertDoor } from '@cairn/contracts';
import { useSave } from '@cairn/ui/editing';
import { PhoneLink } from '../../core/frame/PhoneLink';

export function DoorRow({ alertId, door }: { alertId: string; door: AlertDoor }) {
  const { id: doorId, lotNumber, address, people, team, tickedAt, tickedBy } = door;
  const tick = useSave({
    run: (isTicked: boolean, api) =>
      api('PUT /api/admin/alerts/:id/unreached/:doorId', {
        params: { id: alertId, doorId },
        body: { isTicked },
      }),
    failure: 'The check mark was not saved',
  });
  const place = [address, lotNumber && `Lot ${lotNumber}`].filter(Boolean).join(' · ');

  return (
    <li>
      <div>
        <label className="checkbox">
          <input
            type="checkbox"
            checked={tick.isPending ? tick.variables : Boolean(tickedAt)}
            onChange={({ target }) => tick.isPending || tick.mutate(target.checked)}
          />
          <b>{place || people[0]?.name}</b>
          {team && <small className="calls-paper">{`Team ${team}`}</small>}
        </label>
        {tickedBy && (
          <p className="muted">{`Checked off by ${tickedBy} ${tickedAt ? `at ${formatTime(tickedAt)}` : 'before the latest update'}`}</p>
        )}
      </div>
      <div>
        {people.length === 0 && <p className="muted">Nobody on record: knock</p>}
        {people.map(({ name, isTenant, phones, tried }, index) => (
          <p key={index} className="calls-person">
            {place && <span>{isTenant ? `${name} (tenant)` : name}</span>}
            {phones.map((phone) => (
              <span key={phone}>
                <PhoneLink to={phone} />
              </span>
            ))}
            <span className="muted">
              {[phones.length === 0 && (place ? 'No phone' : 'No phone or address'), ...tried]
                .filter(Boolean)
                .join(', ')}
            </span>
          </p>
        ))}
      </div>
    </li>
  );
}
