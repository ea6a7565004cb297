import { addDays } from '@cairn/contracts';
import { useHydrated } from '@cairn/ui';
import { useEffect, useRef, useState, type KeyboardEvent } from 'react';
import { useNavigate } from 'react-router-dom';
import { addMonths, getFirstDay, toMonth, monthPath, sameDayIn, listWeeks } from './months';

const toElementId = (day: string) => `day-${day}`;

/** False if the day is not on the page. */
function focus(day: string) {
  const element = document.getElementById(toElementId(day));
  element?.focus();
  return element !== null;
}

/** The days of its row in the grid. */
const weekAround = (day: string) =>
  listWeeks(toMonth(day))
    .find((week) => week.includes(day))
    ?.filter((other) => other !== null);

const MOVES: Partial<Record<string, (day: string) => string | undefined>> = {
  ArrowLeft: (day) => addDays(day, -1),
  ArrowRight: (day) => addDays(day, 1),
  ArrowUp: (day) => addDays(day, -7),
  ArrowDown: (day) => addDays(day, 7),
  Home: (day) => weekAround(day)?.shift(),
  End: (day) => weekAround(day)?.pop(),
  PageUp: (day) => sameDayIn(addMonths(toMonth(day), -1), day),
  PageDown: (day) => sameDayIn(addMonths(toMonth(day), 1), day),
};

/**
 * A roving tabindex for the grid: one tab stop, moved by the keys above, changing month at the edges. Returns each
 * day's props. With no JavaScript the days stay ordinary links.
 */
export function useDayCursor(month: string, today: string) {
  const navigate = useNavigate();
  const isHydrated = useHydrated();
  const [visited, setVisited] = useState(today);
  const cursor = [visited, today].find((day) => toMonth(day) === month) ?? getFirstDay(month);

  // A day of another month can take the focus only once that month has arrived.
  const awaited = useRef<string>(undefined);
  useEffect(() => {
    if (awaited.current && focus(awaited.current)) awaited.current = undefined;
  }, [month]);

  function move(event: KeyboardEvent, from: string) {
    const to = MOVES[event.key]?.(from);
    if (!to || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (focus(to)) return;
    awaited.current = to;
    void navigate(monthPath(toMonth(to)), { preventScrollReset: true });
  }

  return (day: string) =>
    isHydrated && {
      id: toElementId(day),
      tabIndex: day === cursor ? 0 : -1,
      onFocus: () => setVisited(day),
      onKeyDown: (event: KeyboardEvent) => move(event, day),
    };
}

export type CursorProps = ReturnType<ReturnType<typeof useDayCursor>>;
