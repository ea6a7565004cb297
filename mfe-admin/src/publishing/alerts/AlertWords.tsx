import { DRILL_WORDS, formatDateTime, type Alert } from '@cairn/contracts';
import { FormattedText, PlainText } from '@cairn/ui';

/** Always includes the original warning, since the reader may not have seen it. */
export function AlertWords({ alert }: { alert: Alert }) {
  const { content, html, neighbourhoods, publishedAt, createdAt, updates, isOver } = alert;
  const [latest] = updates;
  const earlier = latest ? 'Earlier: ' : '';
  return (
    <>
      {alert.isDrill && latest && <p className="notice">{DRILL_WORDS}</p>}
      {neighbourhoods.length > 0 && <p>{`For ${neighbourhoods.join(', ')}`}</p>}
      <p>
        <b>{`As of ${formatDateTime(latest?.createdAt ?? publishedAt ?? createdAt)}`}</b>
      </p>
      {latest && <PlainText>{isOver ? latest.text : `Latest: ${latest.text}`}</PlainText>}
      {!isOver && (
        <FormattedText
          text={earlier + content}
          html={html && (earlier && `<p>${earlier}</p>`) + html}
          level={3}
        />
      )}
    </>
  );
}
