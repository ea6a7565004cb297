import type { AttachedDocument, DocumentParent } from '@cairn/contracts';
import { useDialog } from '@cairn/ui';
import { DeleteDocument, EditDocument, UploadDocuments } from '@cairn/ui/editing';

export default function DocumentDialogs({
  parent,
  document,
}: {
  parent: DocumentParent;
  document?: AttachedDocument;
}) {
  const { name, close } = useDialog();
  if (name === 'upload-document')
    return <UploadDocuments title="Upload Document" parent={parent} onClose={close} />;
  if (!document) return null;
  const Form = name === 'edit-document' ? EditDocument : DeleteDocument;
  return <Form parent={parent} document={document} onClose={close} />;
}
