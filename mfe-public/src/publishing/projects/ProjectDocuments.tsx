import {
  Button,
  documentsQuery,
  EditButtons,
  EmptyState,
  loadOrReload,
  OnDemand,
  QueryState,
  Section,
  useApiQuery,
  useDialog,
} from '@cairn/ui';
import { lazy } from 'react';
import { useCanEdit } from '../../core/viewer/useCanEdit';
import { DocumentList } from '../../core/documents/DocumentList';

const DocumentDialogs = lazy(() => loadOrReload(() => import('./DocumentDialogs')));

export function ProjectDocuments({ projectId }: { projectId: string }) {
  const parent = { kind: 'projects', id: projectId } as const;
  const query = useApiQuery(documentsQuery(parent));
  const canEdit = useCanEdit();
  const dialog = useDialog();

  return (
    <Section
      title="Project Documents"
      action={
        canEdit && (
          <Button icon="upload" onClick={() => dialog.open('upload-document')}>
            Upload Document
          </Button>
        )
      }
    >
      <QueryState query={query} failure="Failed to fetch documents">
        {({ items }) =>
          items.length === 0 ? (
            <EmptyState title="No documents yet">
              {canEdit
                ? 'Add plans, bids, maps or photos for residents to read.'
                : 'Plans and reports will appear here.'}
            </EmptyState>
          ) : (
            <DocumentList
              documents={items}
              actions={({ id, originalName }) =>
                canEdit && (
                  <EditButtons
                    about={originalName}
                    onEdit={() => dialog.open('edit-document', id)}
                    onDelete={() => dialog.open('delete-document', id)}
                  />
                )
              }
            />
          )
        }
      </QueryState>
      {canEdit && dialog.name?.endsWith('-document') && (
        <OnDemand failure="The form could not be loaded">
          <DocumentDialogs parent={parent} document={query.data?.items.find(({ id }) => id === dialog.id)} />
        </OnDemand>
      )}
    </Section>
  );
}
