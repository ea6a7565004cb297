import type { Vote } from '@cairn/contracts';
import { Icon } from '@cairn/ui';
import type { ReactNode } from 'react';

const STEPS = { draft: 'Write', open: 'Vote', closed: 'Count', sealed: 'Report' };

/** Looks like the meeting's own steps. */
export function NextStep({ vote, advice, children }: { vote: Vote; advice: string; children?: ReactNode }) {
  const now = vote.meetingNoteId ? Infinity : Object.keys(STEPS).indexOf(vote.state);
  return (
    <section className="card next-step" aria-label="Where it stands">
      <ol aria-hidden="true">
        {Object.values(STEPS).map((title, place) => (
          <li key={title}>
            <span className={`step-marker ${place < now ? 'step-done' : place === now ? 'step-next' : ''}`}>
              {place < now ? <Icon name="check" /> : place + 1}
            </span>{' '}
            {title}
          </li>
        ))}
      </ol>
      <div className="heading">
        <p role="status">{advice}</p>
        {children}
      </div>
    </section>
  );
}
