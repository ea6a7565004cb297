import { formatDateTime, type Alert } from '@cairn/contracts';
import { PlainText } from '@cairn/ui';

/** Always includes the original warning, since the reader may not have seen it. */
export function AlertWords({ alert }: { alert: Alert }) {
  const { content, neighbourhoods, publishedAt, createdAt, updates, isOver } = alert;
  const [latest] = updates;
  return (
    <>
      {neighbourhoods.length > 0 && <p>{`For ${neighbourhoods.join(', ')}`}</p>}
      <p>
        <b>{`As of ${formatDateTime(latest?.createdAt ?? publishedAt ?? createdAt)}`}</b>
      </p>
      {latest && <PlainText>{isOver ? latest.text : `Latest: ${latest.text}`}</PlainText>}
      {!isOver && <PlainText>{latest ? `Earlier: ${content}` : content}</PlainText>}
    </>
  );
}
