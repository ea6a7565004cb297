import { formatFileSize, type NoticePosting } from '@cairn/contracts';
import { PlainText } from '@cairn/ui';

export function PostedDocuments({ documents }: Pick<NoticePosting, 'documents'>) {
  return (
    <ul className="posted-documents">
      {documents.map(({ name, size, url }) => (
        <li key={url}>{`${name} (${formatFileSize(size)})`}</li>
      ))}
    </ul>
  );
}

/** The words of a notice, as residents read them on the site and in their mail. */
export function Posting({ of: { subject, words, documents, url } }: { of: NoticePosting }) {
  return (
    <div className="posting stack">
      <h3>{subject}</h3>
      <PlainText>{words}</PlainText>
      {documents.length > 0 && (
        <div>
          <b>Links to these documents</b>
          <PostedDocuments documents={documents} />
        </div>
      )}
      <p className="muted">{`On the calendar: ${url}`}</p>
    </div>
  );
}
