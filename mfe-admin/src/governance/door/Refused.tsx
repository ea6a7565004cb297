import { Button } from '@cairn/ui';
import type { Change } from './door-store';

/** The changes that came too late. They stay until someone has read them. */
export function Refused({ changes, onDismiss }: { changes: Change[]; onDismiss: () => void }) {
  const refused = changes.filter(({ refusal }) => refusal);
  if (refused.length === 0) return null;
  return (
    <div className="notice stack" role="alert">
      <p>
        <b>{[...new Set(refused.map(({ refusal }) => refusal))].join(' ')}</b> These changes on this phone
        were not confirmed in time, and may not be in the count. Tell the chair.
      </p>
      <ul>
        {refused.map(({ key, at, name, isPresent }) => (
          <li key={`${key} ${at}`}>{`${name}: checked ${isPresent ? 'in' : 'out'}`}</li>
        ))}
      </ul>
      <Button look="outline" onClick={onDismiss}>
        I Have Told the Chair
      </Button>
    </div>
  );
}
