import { formatDate, shorten, type ListedRequest } from '@cairn/contracts';
import { Badge } from '@cairn/ui';
import { StatusBadge } from '@cairn/ui/requests';
import { Link } from 'react-router-dom';
import { getTitle } from './describe';
import { requestPath } from './requests.queries';

export function RequestBadges({
  of: { status, isLate, needsAnswer, problem, mergedIntoId },
}: {
  of: ListedRequest;
}) {
  const isWaiting = needsAnswer && !mergedIntoId;
  return (
    <p className="row request-badges">
      {isLate && (
        <Badge tone="destructive" icon="clock">
          Late
        </Badge>
      )}
      {isWaiting && <Badge tone="caution">Needs an answer</Badge>}
      {!(isWaiting && status === 'open') && <StatusBadge status={status} />}
      {problem && <Badge>Known problem</Badge>}
      {mergedIntoId && <Badge>Merged</Badge>}
    </p>
  );
}

interface RequestRowProps {
  request: ListedRequest;
  assignee?: string;
  heading?: 'h2' | 'h3';
}

export function RequestRow({ request, assignee, heading: Heading = 'h2' }: RequestRowProps) {
  const { id, number, name, text, location, dueOn, closedAt, mergedCount } = request;
  const facts = [
    mergedCount > 0 ? `${name} and ${mergedCount} more` : name,
    location && shorten(location, 60),
    closedAt && `Closed ${formatDate(closedAt)}`,
    assignee && `With ${assignee}`,
  ];
  return (
    <li>
      <div className="list-row request-row">
        <div className="heading">
          <Heading>
            <Link to={requestPath(id)}>{`${number} · ${getTitle(request)}`}</Link>
          </Heading>
          <RequestBadges of={request} />
        </div>
        <p>{shorten(text, 160)}</p>
        <p>
          {dueOn && !closedAt && <b>{`Due ${formatDate(dueOn)} · `}</b>}
          <span className="muted">{facts.filter(Boolean).join(' · ')}</span>
        </p>
      </div>
    </li>
  );
}
