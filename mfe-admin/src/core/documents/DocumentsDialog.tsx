import { downloadPath, type AttachedDocument, type DocumentParent } from '@cairn/contracts';
import {
  Button,
  Day,
  Dialog,
  DocumentBadges,
  documentsQuery,
  EmptyState,
  NewTabLink,
  PlainText,
  QueryState,
  useDialog,
} from '@cairn/ui';
import { DeleteDocument, EditDocument, UploadDocuments } from '@cairn/ui/editing';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import './documents.css';

const WORDS = {
  'meeting-notes': { title: 'Meeting Documents', none: 'No documents attached to this meeting.' },
  announcements: { title: 'Announcement Documents', none: 'No documents attached to this announcement.' },
  events: { title: 'Event Documents', none: 'No documents attached to this event.' },
};

type Task = 'upload' | 'edit' | 'remove';

/** A small file would otherwise read as empty. */
const inMegabytes = (bytes: number) => `${Math.max(bytes / 1024 ** 2, 0.01).toFixed(2)} MB`;

function DocumentRow({ document, onTask }: { document: AttachedDocument; onTask: (task: Task) => void }) {
  const { originalName, objectPath, fileSize, description, createdAt } = document;
  return (
    <li>
      <b>{originalName}</b>
      <p className="row muted">
        <DocumentBadges of={document} />
        <span>
          {inMegabytes(fileSize)} · Uploaded <Day of={createdAt} />
        </span>
      </p>
      {description && <PlainText>{description}</PlainText>}
      <div className="row edit-buttons">
        <NewTabLink href={downloadPath(objectPath)} look="quiet" icon="download" about={originalName}>
          Download
        </NewTabLink>
        <Button look="quiet" icon="edit" about={originalName} onClick={() => onTask('edit')}>
          Edit
        </Button>
        <Button look="quiet" icon="trash" about={originalName} onClick={() => onTask('remove')}>
          Remove
        </Button>
      </div>
    </li>
  );
}

interface DocumentsDialogProps extends DocumentParent {
  kind: keyof typeof WORDS;
  /** Names what the documents belong to. */
  subject: string;
  /** A note on who will see them, or where. */
  notice?: string | false;
}

export function DocumentsDialog({ subject, notice, ...parent }: DocumentsDialogProps) {
  const { close } = useDialog();
  const query = useQuery({ ...documentsQuery(parent), gcTime: 0 });
  const [open, setOpen] = useState<{ task: Task; id?: string }>();
  const chosen = query.data?.items.find(({ id }) => id === open?.id);
  const shared = { parent, onClose: () => setOpen(undefined) };

  return (
    <Dialog title={WORDS[parent.kind].title} description={subject} onClose={close}>
      {notice && <p className="notice">{notice}</p>}
      <div className="heading">
        <h3>Attached Documents</h3>
        <Button icon="upload" onClick={() => setOpen({ task: 'upload' })}>
          Upload Documents
        </Button>
      </div>
      <QueryState query={query} failure="Failed to fetch documents">
        {({ items }) =>
          items.length === 0 ? (
            <EmptyState title={WORDS[parent.kind].none} />
          ) : (
            <ul className="attached">
              {items.map((document) => (
                <DocumentRow
                  key={document.id}
                  document={document}
                  onTask={(task) => setOpen({ task, id: document.id })}
                />
              ))}
            </ul>
          )
        }
      </QueryState>
      {open?.task === 'upload' && <UploadDocuments title="Upload Documents" {...shared} />}
      {open?.task === 'edit' && chosen && <EditDocument document={chosen} {...shared} />}
      {open?.task === 'remove' && chosen && <DeleteDocument document={chosen} {...shared} />}
    </Dialog>
  );
}

export function DocumentsButton({ id, about, count }: { id: string; about: string; count?: number }) {
  const dialog = useDialog();
  return (
    <Button look="quiet" icon="file" about={about} onClick={() => dialog.open('documents', id)}>
      {count ? `Documents (${count})` : 'Documents'}
    </Button>
  );
}
