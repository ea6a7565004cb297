import type { DocumentParent } from '@cairn/contracts';
import { documentsQuery, QueryState, useApiQuery } from '@cairn/ui';
import { DocumentList } from './DocumentList';

/** Most notices and events have no documents, so this takes no room until there are some. */
export function Attachments({ heading: Heading, ...parent }: DocumentParent & { heading: 'h2' | 'h3' }) {
  const query = useApiQuery(documentsQuery(parent));
  if (query.isPending) return null;
  return (
    <QueryState query={query} failure="Failed to fetch documents">
      {({ items }) =>
        items.length > 0 && (
          <section className="part">
            <Heading>Attached Documents</Heading>
            <DocumentList documents={items} />
          </section>
        )
      }
    </QueryState>
  );
}
