import { dateBlockParts, formatDate } from '@cairn/contracts';
import type { ReactNode } from 'react';

/** Labels and their values. A fact with no value is left out. */
export function Facts({ of, inline }: { of: Record<string, ReactNode>; inline?: boolean }) {
  return (
    <dl className={inline ? 'facts facts-inline' : 'facts'}>
      {Object.entries(of).map(
        ([label, value]) =>
          value && (
            <div key={label}>
              <dt>{label}</dt> <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

/** Names in a line, which breaks between them rather than inside one. */
export function NameList({ names }: { names: string[] }) {
  return (
    <ul className="name-list">
      {names.map((name) => (
        <li key={name}>{name}</li>
      ))}
    </ul>
  );
}

export function Day({ of }: { of: string }) {
  return <time dateTime={of}>{formatDate(of)}</time>;
}

/** Decorative: the full date is always beside it. */
export function DateBlock({ of }: { of: string }) {
  const { month, day, weekday } = dateBlockParts(of);
  return (
    <div className="date-block" aria-hidden="true">
      <span>{month}</span> <b>{day}</b> <small>{weekday}</small>
    </div>
  );
}

export function ProgressBar({ label = 'Progress', percent }: { label?: string; percent: number }) {
  return (
    <div className="progress">
      <span>{label}</span> <b>{percent}%</b>
      <progress max={100} value={percent} aria-label={label} />
    </div>
  );
}
