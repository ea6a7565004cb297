import {
  documentDetails,
  projectDocumentCategories,
  visibilities,
  type ProjectDocument,
} from '@cairn/contracts';
import { api, RadioField, SelectField, TextArea, useDialog } from '@cairn/ui';
import {
  ConfirmDelete,
  FormDialog,
  UploadDialog,
  useForm,
  useUploadForm,
  type FieldOf,
} from '@cairn/ui/editing';

const valuesOf = (document?: ProjectDocument) => ({
  category: document?.category ?? 'general',
  visibility: document?.visibility ?? 'public',
  description: document?.description ?? '',
});

interface FieldsProps {
  field: FieldOf<keyof ReturnType<typeof valuesOf>>;
}

function VisibilityField({ field }: FieldsProps) {
  return <RadioField {...field('visibility')} label="Who can see this" options={visibilities} />;
}

function DetailFields({ field }: FieldsProps) {
  return (
    <>
      <SelectField {...field('category')} label="Category" options={projectDocumentCategories} />
      <TextArea {...field('description')} label="Description" rows={2} isOptional />
    </>
  );
}

function Upload({ projectId: id }: { projectId: string }) {
  const { close } = useDialog();
  const upload = useUploadForm({
    name: `project-upload:${id}`,
    stored: valuesOf(),
    schema: documentDetails,
    askAddress: ({ name: fileName, size: fileSize }) =>
      api('POST /api/projects/:id/documents/upload-url', { params: { id }, body: { fileName, fileSize } }),
    record: (objectPath, details) =>
      api('POST /api/projects/:id/documents', {
        params: { id },
        body: { ...details, objectPath, isPublic: false },
      }),
    onDone: close,
  });

  return (
    <UploadDialog
      title="Upload Document"
      upload={upload}
      firstQuestion={<VisibilityField field={upload.form.field} />}
      onClose={close}
    >
      <DetailFields field={upload.form.field} />
    </UploadDialog>
  );
}

function Edit({ document }: { document: ProjectDocument }) {
  const { id: docId, projectId: id, originalName, updatedAt } = document;
  const { close } = useDialog();
  const form = useForm({
    name: `document:${docId}`,
    stored: valuesOf(document),
    schema: documentDetails,
    run: (body) =>
      api('PUT /api/projects/:id/documents/:docId', { params: { id, docId }, body: { ...body, updatedAt } }),
    success: 'Document updated successfully',
    failure: 'Failed to update document',
    onDone: close,
  });

  return (
    <FormDialog
      form={form}
      title="Edit Document"
      description={originalName}
      submitLabel="Save Document"
      onClose={close}
    >
      <VisibilityField field={form.field} />
      <DetailFields field={form.field} />
    </FormDialog>
  );
}

export default function DocumentDialogs({
  projectId,
  document,
}: {
  projectId: string;
  document?: ProjectDocument;
}) {
  const { name, close } = useDialog();
  if (name === 'upload-document') return <Upload projectId={projectId} />;
  if (!document) return null;
  if (name === 'edit-document') return <Edit document={document} />;
  return (
    <ConfirmDelete
      title="Delete Document"
      question="Are you sure you want to delete this document?"
      subject={document.originalName}
      run={() =>
        api('DELETE /api/projects/:id/documents/:docId', { params: { id: projectId, docId: document.id } })
      }
      success="Document deleted successfully"
      failure="Failed to delete document"
      onClose={close}
    />
  );
}
