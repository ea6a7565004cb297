import { describeMailPause } from '@cairn/contracts';
import { ArrowLink, Icon, useCan } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { mailStatusQuery } from './dashboard.queries';

export function MailPaused() {
  const pause = useQuery(mailStatusQuery).data?.pause;
  const seesHealth = useCan('operations');
  if (!pause) return null;
  return (
    <div className="notice mail-paused" role="alert">
      <h2>
        <Icon name="alert" /> Email is not going out
      </h2>
      <p>{describeMailPause(pause)}</p>
      {seesHealth ? (
        <ArrowLink to="/admin/health">See How to Fix It</ArrowLink>
      ) : (
        <p>Please tell the board.</p>
      )}
    </div>
  );
}
