import { eventTypes, weekdays } from '@cairn/contracts';
import { useHydrated } from '@cairn/ui';
import { useSearchParams } from 'react-router-dom';
import { DayCell } from './DayCell';
import type { MonthOfEvents } from './events.queries';
import { formatMonthName, readMonth, listWeeks } from './months';
import { useDayCursor } from './useDayCursor';

const KEYS_ID = 'month-keys';

export function MonthGrid({ month, today, events }: MonthOfEvents) {
  const asked = readMonth(useSearchParams()[0].get('month'));
  const cursorAt = useDayCursor(month, today);
  // The grid role implies arrow keys, so it is set only after hydration.
  const asGrid = useHydrated() && { role: 'grid', 'aria-describedby': KEYS_ID };

  return (
    <>
      <table className="month" aria-label={formatMonthName(month)} {...asGrid}>
        <thead>
          <tr>
            {weekdays.map((name) => (
              <th key={name} scope="col" abbr={name}>
                {name.slice(0, 3)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {listWeeks(month).map((week, row) => (
            <tr key={row}>
              {week.map((day, column) =>
                day ? (
                  <DayCell
                    key={day}
                    day={day}
                    events={events.filter(({ first, last }) => first <= day && day <= last)}
                    to={`/calendar?${asked ? `month=${asked}&` : ''}day=${day}`}
                    isToday={day === today}
                    cursor={cursorAt(day)}
                  />
                ) : (
                  <td key={column} />
                ),
              )}
            </tr>
          ))}
        </tbody>
      </table>
      <p id={KEYS_ID} hidden>
        Arrow keys move between days, Page Up and Page Down between months. Enter opens a day.
      </p>
    </>
  );
}

/** Each kind of event has a shape as well as a color. */
export function Legend() {
  return (
    <ul className="row legend" aria-label="Legend">
      {Object.entries(eventTypes).map(([type, label]) => (
        <li key={type} className={`chip chip-${type}`}>
          {label}
        </li>
      ))}
    </ul>
  );
}
