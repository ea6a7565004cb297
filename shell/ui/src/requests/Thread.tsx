import {
  decisionTextLabels,
  formatDate,
  formatFileSize,
  getAttachmentPath,
  getDecisionLetterPath,
  requestStatuses,
  formatTime,
  type Attachment,
  type Decision,
  type RequestStatus,
  type ThreadEntry,
} from '@cairn/contracts';
import { Badge, Icon, NewTabLink, PlainText, type BadgeTone } from '@cairn/ui';
import type { ReactNode } from 'react';

const TONES: Record<RequestStatus, BadgeTone> = {
  open: 'secondary',
  'in-progress': 'secondary',
  waiting: 'outline',
  closed: 'outline',
  approved: 'default',
  'approved-with-conditions': 'default',
  denied: 'destructive',
};

export const formatSentAt = (time: string) => `${formatDate(time)}, ${formatTime(time)}`;

export function StatusBadge({ status }: { status: RequestStatus }) {
  return <Badge tone={TONES[status]}>{requestStatuses[status]}</Badge>;
}

function AttachmentLink({
  file: { key, fileName, size, mimeType },
  token,
}: {
  file: Attachment;
  token?: string;
}) {
  const href = getAttachmentPath(key, token);
  return mimeType === 'image/jpeg' ? (
    <a href={href}>
      <img src={href} alt={`Photo: ${fileName}`} width={120} height={120} loading="lazy" />
    </a>
  ) : (
    <a href={href} className="arrow-link">
      <Icon name="download" /> <span>{`${fileName} (${formatFileSize(size)})`}</span>
    </a>
  );
}

interface ThreadMessageProps {
  message: ThreadEntry;
  title: string;
  /** A resident's words are not made into links, since anyone can write as one. */
  look: 'asker' | 'reply' | 'note';
  token?: string;
  children?: ReactNode;
}

export function ThreadMessage({ message, title, look, token, children }: ThreadMessageProps) {
  const { text, status, files, createdAt } = message;
  return (
    <li className={`card thread-${look}`}>
      <div className="heading">
        <h3>{title}</h3>
        <time className="muted" dateTime={createdAt}>
          {formatSentAt(createdAt)}
        </time>
      </div>
      {status && (
        <p>
          <StatusBadge status={status} />
        </p>
      )}
      {text && (look === 'asker' ? <p className="plain-text">{text}</p> : <PlainText>{text}</PlainText>)}
      {files.length > 0 && (
        <p className="row">
          {files.map((file) => (
            <AttachmentLink key={file.key} file={file} token={token} />
          ))}
        </p>
      )}
      {children}
    </li>
  );
}

export function DecisionCard({ id, decision, token }: { id: string; decision: Decision; token?: string }) {
  const { outcome, title, text, decidedOn } = decision;
  return (
    <div className="card decision">
      <h3>{title}</h3>
      <p className="row">
        <StatusBadge status={outcome} /> <span className="muted">{formatDate(decidedOn)}</span>
      </p>
      {text && (
        <div>
          <b>{decisionTextLabels[outcome]}</b>
          <PlainText>{text}</PlainText>
        </div>
      )}
      <p>
        <NewTabLink href={getDecisionLetterPath(id, token)} icon="print" about={title}>
          Letter to Print
        </NewTabLink>
      </p>
    </div>
  );
}
