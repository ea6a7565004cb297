import {
  downloadPath,
  formatFileSize,
  projectDocumentCategories,
  type ProjectDocument,
} from '@cairn/contracts';
import {
  Badge,
  Button,
  EditButtons,
  EmptyState,
  Icon,
  loadOrReload,
  OnDemand,
  PlainText,
  QueryState,
  Section,
  useDialog,
  type BadgeTone,
} from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { lazy } from 'react';
import { useCanEdit } from '../projects/useCanEdit';
import { projectDocumentsQuery } from './documents.queries';

const DocumentDialogs = lazy(() => loadOrReload(() => import('./DocumentDialogs')));

const TONES: Record<ProjectDocument['category'], BadgeTone> = {
  general: 'outline',
  legal: 'destructive',
  technical: 'secondary',
  financial: 'default',
};

function DocumentRow({ document }: { document: ProjectDocument }) {
  const { id, originalName, fileSize, category, visibility, description, uploaderName, uploaderLastName } =
    document;
  const canEdit = useCanEdit();
  const dialog = useDialog();
  return (
    <li>
      <div>
        <h3>
          <Icon name="file" /> {originalName}
        </h3>
        <p className="row byline">
          <Badge tone={TONES[category]}>{projectDocumentCategories[category]}</Badge>
          {visibility === 'board' && (
            <Badge tone="caution" icon="lock">
              Board only
            </Badge>
          )}
          <span>{`${formatFileSize(fileSize)} · Uploaded by ${uploaderName} ${uploaderLastName}`}</span>
        </p>
        {description && <PlainText>{description}</PlainText>}
      </div>
      <a
        className="button button-outline"
        href={downloadPath(document.objectPath)}
        target="_blank"
        rel="noreferrer"
      >
        <Icon name="download" /> Download<span className="unseen">: {originalName} (opens in a new tab)</span>
      </a>
      {canEdit && (
        <EditButtons
          about={originalName}
          onEdit={() => dialog.open('edit-document', id)}
          onDelete={() => dialog.open('delete-document', id)}
        />
      )}
    </li>
  );
}

export function ProjectDocuments({ projectId }: { projectId: string }) {
  const query = useQuery(projectDocumentsQuery(projectId));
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
            <ul className="documents">
              {items.map((document) => (
                <DocumentRow key={document.id} document={document} />
              ))}
            </ul>
          )
        }
      </QueryState>
      {canEdit && dialog.name?.endsWith('-document') && (
        <OnDemand failure="The form could not be loaded">
          <DocumentDialogs
            projectId={projectId}
            document={query.data?.items.find(({ id }) => id === dialog.id)}
          />
        </OnDemand>
      )}
    </Section>
  );
}
