import { libraryKinds, type LibraryDocument } from '@cairn/contracts';
import { EmptyState, PageHeading, QueryState, useDialog } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { CreateButton } from '../../core/frame/CreateButton';
import { EditDialog } from '../../core/frame/EditDialog';
import { libraryDocumentQuery, libraryQuery } from './library.queries';
import { AddLibraryDocument, EditLibraryDocument } from './LibraryForms';
import { VersionsCard } from './VersionsCard';
import './library.css';

const KINDS = Object.keys(libraryKinds);

function DocumentCards({ documents }: { documents: LibraryDocument[] }) {
  const dialog = useDialog();
  const newest = documents
    .filter((one) => documents.find(({ lineage }) => lineage === one.lineage) === one)
    .sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
  const replacing = documents.find(({ id }) => dialog.name === 'version' && id === dialog.id);

  return (
    <>
      {documents.length === 0 ? (
        <EmptyState title="No documents yet" action={<CreateButton>Add First Document</CreateButton>}>
          Start with the bylaws and covenants. Home buyers can then download them without asking you.
        </EmptyState>
      ) : (
        <ul className="records">
          {newest.map((one) => (
            <VersionsCard
              key={one.lineage}
              newest={one}
              versions={documents.filter(({ lineage }) => lineage === one.lineage)}
            />
          ))}
        </ul>
      )}
      {(dialog.name === 'new' || replacing) && <AddLibraryDocument replacing={replacing} />}
      {dialog.name === 'edit' && (
        <EditDialog
          title="Edit Document"
          query={libraryDocumentQuery(dialog.id)}
          failure="Failed to fetch document"
        >
          {(document) => <EditLibraryDocument document={document} />}
        </EditDialog>
      )}
    </>
  );
}

export function LibraryAdminPage() {
  return (
    <>
      <PageHeading
        title="Document Library"
        subtitle="Bylaws, rules, budgets and forms. Public files of meetings and projects join them by themselves."
        action={<CreateButton>New Document</CreateButton>}
      />
      <QueryState query={useQuery(libraryQuery)} failure="Failed to fetch documents">
        {(documents) => <DocumentCards documents={documents} />}
      </QueryState>
    </>
  );
}
