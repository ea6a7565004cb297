import {
  badInput,
  formatDate,
  formatVersionQuestion,
  libraryDetails,
  libraryEdit,
  libraryKinds,
  SINGLE_KINDS,
  type LibraryDetails,
  type LibraryDocument,
} from '@cairn/contracts';
import { api, SelectField, TextArea, TextField, useDialog } from '@cairn/ui';
import {
  FilePicker,
  FormDialog,
  ReleaseField,
  useDialogForm,
  useFiles,
  VisibilityField,
  type FormField,
} from '@cairn/ui/editing';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { libraryQuery } from './library.queries';

const toFormValues = (document?: LibraryDocument) => ({
  title: document?.title ?? '',
  kind: document?.kind ?? '',
  effectiveOn: document?.effectiveOn ?? '',
  visibility: document?.visibility ?? 'public',
  description: document?.description ?? '',
  lineage: document?.lineage ?? '',
});
type Values = Record<keyof ReturnType<typeof toFormValues>, string>;

const ALONE = 'alone';

/** The newest version of each other document, as the form's options. */
function useOthers(self?: LibraryDocument) {
  const all = (useQuery(libraryQuery).data ?? []).filter(({ id }) => id !== self?.id);
  const others = all.filter((one) => all.find(({ lineage }) => lineage === one.lineage) === one);
  /** The document that would stay in force beside this one, unless the board says otherwise. */
  const findConflicting = (kind: string) =>
    others.find((other) => other.kind === kind && kind !== self?.kind && SINGLE_KINDS.includes(kind));

  function toInput({ kind, lineage, ...values }: Values) {
    const conflicting = findConflicting(kind);
    if (conflicting && !lineage) throw badInput({ lineage: formatVersionQuestion(conflicting.title) });
    const versionOf = others.find((other) => other.lineage === lineage)?.id ?? null;
    return { ...values, kind: kind || undefined, versionOf };
  }
  return { others, findConflicting, toInput };
}

function DetailFields({
  field,
  others,
  findConflicting,
  children,
}: { field: (name: keyof Values) => FormField; children?: ReactNode } & ReturnType<typeof useOthers>) {
  const isAsked = Boolean(findConflicting(field('kind').value));
  const choices = others.map(({ lineage, title, date }): [string, string] => [
    lineage,
    `${title} (${formatDate(date)})`,
  ]);
  return (
    <>
      <TextField {...field('title')} label="Title" />
      <div className="field-pair">
        <SelectField {...field('kind')} label="Kind" placeholder="Choose a kind" options={libraryKinds} />
        <TextField {...field('effectiveOn')} label="Effective date" type="date" />
      </div>
      {others.length > 0 && (
        <SelectField
          {...field('lineage')}
          label="Another version of"
          hint="From its effective date, a version replaces the earlier ones in full. Add an amendment as a document of its own."
          placeholder={isAsked ? 'Choose one' : undefined}
          options={[[isAsked ? ALONE : '', 'Nothing: a document of its own'], ...choices]}
        />
      )}
      <VisibilityField {...field('visibility')} />
      {children}
      <TextArea {...field('description')} label="Description" rows={2} isOptional />
    </>
  );
}

export function AddLibraryDocument({ replacing }: { replacing?: LibraryDocument }) {
  const { close } = useDialog();
  const library = useOthers();
  const name = `library:new:${replacing?.lineage ?? ''}`;
  const files = useFiles<LibraryDetails>(name, {
    askAddress: (file) =>
      api('POST /api/admin/library/upload-url', { body: { fileName: file.name, fileSize: file.size } }),
    record: (objectPath, details) => api('POST /api/admin/library', { body: { ...details, objectPath } }),
  });
  const form = useDialogForm({
    name,
    stored: { ...toFormValues(replacing), effectiveOn: '', description: '' },
    schema: libraryDetails,
    toInput: library.toInput,
    async run(details) {
      if (files.uploads.length !== 1) throw badInput({ files: 'Choose a file' });
      await files.send(details, 'The file was not uploaded. See the reason beside it');
    },
    success: 'Document added successfully',
  });

  return (
    <FormDialog
      form={{ ...form, isDirty: form.isDirty || files.left > 0 }}
      title={replacing ? 'Add a New Version' : 'Add a Document'}
      description={replacing && 'The earlier version stays, and will say what replaced it.'}
      submitLabel={replacing ? 'Add Version' : 'Add Document'}
      onClose={() => {
        files.forget();
        close();
      }}
      onStop={files.cancel}
    >
      <FilePicker files={files} form={form} isSingle />
      <DetailFields field={form.field} {...library} />
    </FormDialog>
  );
}

export function EditLibraryDocument({ document }: { document: LibraryDocument }) {
  const { id: docId, originalName, updatedAt } = document;
  const library = useOthers(document);
  const hasVersions = library.others.some(({ lineage }) => lineage === document.lineage);
  const stored = { ...toFormValues(document), lineage: hasVersions ? document.lineage : '', isReleased: '' };
  const form = useDialogForm({
    name: `library:${docId}`,
    stored,
    schema: libraryEdit,
    // If unchanged, it stays linked to any versions that are in the Trash.
    toInput: (values) => ({
      ...library.toInput(values),
      isReleased: values.visibility !== 'board' && Boolean(values.isReleased),
      ...(values.lineage === stored.lineage && { versionOf: undefined }),
    }),
    run: (body, api) =>
      api('PUT /api/admin/library/:docId', { params: { docId }, body: { ...body, updatedAt } }),
    success: 'Document updated successfully',
    failure: 'Failed to update document',
  });

  return (
    <FormDialog form={form} title="Edit Document" description={originalName} submitLabel="Save Document">
      <DetailFields field={form.field} {...library}>
        <ReleaseField
          {...form.field('isReleased')}
          hold={document.hold}
          visibility={form.values.visibility}
        />
      </DetailFields>
    </FormDialog>
  );
}
