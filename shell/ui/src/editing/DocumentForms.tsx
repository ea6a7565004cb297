import {
  attachmentCategories,
  badInput,
  documentDetails,
  documentEdit,
  holdReasons,
  projectDocumentCategories,
  type AttachedDocument,
  type DocumentDetails,
  type DocumentParent,
  type Hold,
} from '@cairn/contracts';
import { api, CheckboxField, SelectField, TextArea } from '@cairn/ui';
import { ConfirmDelete } from './Confirm';
import { VisibilityField } from './VisibilityField';
import { askAddress, getDocumentsRoute, recordDocument } from './document-calls';
import { FilePicker } from './FilePicker';
import { FormDialog } from './Form';
import { useFiles } from './useFiles';
import { useForm, type FormField } from './useForm';

interface ParentProps {
  parent: DocumentParent;
  onClose: () => void;
}

type DocumentProps = ParentProps & { document: AttachedDocument };

const toFormValues = ({ kind }: DocumentParent, document?: AttachedDocument) => ({
  category: document?.category ?? (kind === 'projects' ? 'general' : 'document'),
  visibility: document?.visibility ?? 'public',
  description: document?.description ?? '',
});

const isMinutes = ({ kind }: DocumentParent, category?: string) =>
  kind === 'meeting-notes' && category === 'minutes';

/** A file that the site holds back is shown to residents only on purpose. */
export function ReleaseField({
  hold,
  visibility,
  ...field
}: FormField & { hold?: Hold | null; visibility: string }) {
  if (!hold) return null;
  return (
    <>
      <p className="notice">{`This file is held back. ${holdReasons[hold.reason]}`}</p>
      {visibility !== 'board' && (
        <CheckboxField
          {...field}
          label={
            visibility === 'owners'
              ? 'I have read it. Show it to owners anyway'
              : 'I have read it. Show it to everyone anyway'
          }
        />
      )}
    </>
  );
}

function DetailFields({
  field,
  parent,
}: {
  field: (name: keyof ReturnType<typeof toFormValues>) => FormField;
  parent: DocumentParent;
}) {
  const offered = parent.kind === 'projects' ? projectDocumentCategories : attachmentCategories;
  const { value } = field('category');
  const options = Object.keys(offered).includes(value) ? offered : { ...offered, [value]: value };
  return (
    <>
      <SelectField
        {...field('category')}
        label="Category"
        hint={isMinutes(parent, value) ? 'A public minutes file replaces any earlier one.' : undefined}
        options={options}
      />
      <TextArea {...field('description')} label="Description" rows={2} isOptional />
    </>
  );
}

export function UploadDocuments({ title, parent, onClose }: ParentProps & { title: string }) {
  const name = `upload:${parent.id}`;
  const files = useFiles<DocumentDetails>(name, {
    askAddress: (file) => askAddress(parent, file),
    record: (objectPath, details) => recordDocument(parent, objectPath, details),
  });
  const form = useForm({
    name,
    stored: toFormValues(parent),
    schema: documentDetails,
    async run(details) {
      if (files.uploads.length === 0) throw badInput({ files: 'Choose at least one file' });
      if (files.uploads.length > 1 && isMinutes(parent, details.category))
        throw badInput({
          category: 'A meeting has one minutes file. Upload the others under another category',
        });
      await files.send(details, 'Not every file was uploaded. See the list of files');
    },
    success: 'Document uploaded successfully',
    onDone: onClose,
  });

  return (
    <FormDialog
      form={{ ...form, isDirty: files.left > 0 }}
      title={title}
      submitLabel={files.left > 1 ? `Upload ${files.left} Files` : 'Upload'}
      onClose={() => {
        form.discard();
        files.forget();
        onClose();
      }}
      onStop={files.cancel}
    >
      {/* Below the list of files, a phone would hide this behind the buttons. */}
      <VisibilityField {...form.field('visibility')} />
      <FilePicker files={files} form={form} />
      <DetailFields field={form.field} parent={parent} />
    </FormDialog>
  );
}

export function EditDocument({ parent, document, onClose }: DocumentProps) {
  const { id: docId, originalName, updatedAt } = document;
  const form = useForm({
    name: `document:${docId}`,
    stored: { ...toFormValues(parent, document), isReleased: '' },
    schema: documentEdit,
    toInput: (values) => ({
      ...values,
      isReleased: values.visibility !== 'board' && Boolean(values.isReleased),
    }),
    run: (body, api) =>
      api(`PUT ${getDocumentsRoute(parent)}/:docId`, {
        params: { id: parent.id, docId },
        body: { ...body, updatedAt },
      }),
    success: 'Document updated successfully',
    failure: 'Failed to update document',
    onDone: onClose,
  });

  return (
    <FormDialog
      form={form}
      title="Edit Document"
      description={originalName}
      submitLabel="Save Document"
      onClose={onClose}
    >
      <VisibilityField {...form.field('visibility')} />
      <ReleaseField {...form.field('isReleased')} hold={document.hold} visibility={form.values.visibility} />
      <DetailFields field={form.field} parent={parent} />
    </FormDialog>
  );
}

export function DeleteDocument({ parent, document, onClose }: DocumentProps) {
  return (
    <ConfirmDelete
      title="Delete Document"
      question="Are you sure you want to delete this document?"
      subject={document.originalName}
      run={() =>
        api(`DELETE ${getDocumentsRoute(parent)}/:docId`, { params: { id: parent.id, docId: document.id } })
      }
      binId={document.id}
      success="Document deleted successfully"
      failure="Failed to delete document"
      onClose={onClose}
    />
  );
}
