import type { AttachedDocument, DocumentParent } from '@cairn/contracts';
import { documentsQuery, QueryState, useApiQuery } from '@cairn/ui';
import { DocumentList } from './DocumentList';

interface Level {
  heading: 'h2' | 'h3';
}

/** Renders nothing when there are no documents, as for most notices and events. */
export function AttachmentList({ documents, heading: Heading }: Level & { documents: AttachedDocument[] }) {
  if (documents.length === 0) return null;
  return (
    <section className="part">
      <Heading>Attached Documents</Heading>
      <DocumentList documents={documents} />
    </section>
  );
}

export function Attachments({ heading, ...parent }: DocumentParent & Level) {
  const query = useApiQuery(documentsQuery(parent));
  if (query.isPending) return null;
  return (
    <QueryState query={query} failure="Failed to fetch documents">
      {({ items }) => <AttachmentList documents={items} heading={heading} />}
    </QueryState>
  );
}
