import { linkCategories, newLocalLink, type LocalLink } from '@cairn/contracts';
import { SelectField, TextArea, TextField } from '@cairn/ui';
import { FormDialog, useDialogForm } from '@cairn/ui/editing';

const toFormValues = (link?: LocalLink) => ({
  name: link?.name ?? '',
  url: link?.url ?? '',
  category: link?.category ?? '',
  description: link?.description ?? '',
  phone: link?.phone ?? '',
});

/** People copy an address from a sign or a menu, where it has no "https://". */
const withScheme = (typed: string) =>
  /^[\p{L}\p{N}-]+(\.[\p{L}\p{N}-]+)+(:\d+)?([/?#]|$)/u.test(typed) ? `https://${typed}` : typed;

export function LinkForm({ link }: { link?: LocalLink }) {
  const form = useDialogForm({
    name: `local-link:${link?.id ?? 'new'}`,
    stored: toFormValues(link),
    schema: newLocalLink,
    toInput: ({ url, category, ...values }) => ({
      ...values,
      url: withScheme(url.trim()),
      category: category || undefined,
    }),
    record: link,
    run: (body, api) => api('POST /api/admin/local-links', { body }),
    update: ({ id, updatedAt }, body, api) =>
      api('PUT /api/admin/local-links/:id', { params: { id }, body: { ...body, updatedAt } }),
    success: link ? 'Link updated successfully' : 'Link created successfully',
    failure: link ? 'Failed to update link' : 'Failed to create link',
  });
  const { field } = form;

  return (
    <FormDialog
      form={form}
      title={link ? 'Edit Link' : 'Add New Link'}
      description="Residents see a link as soon as you save it."
      submitLabel={link ? 'Update Link' : 'Add Link'}
    >
      <TextField {...field('name')} label="Name" />
      <TextField
        {...field('url')}
        label="Web address"
        hint="Such as example.org/menu"
        inputMode="url"
        autoCapitalize="none"
        spellCheck={false}
      />
      <div className="field-pair">
        <SelectField
          {...field('category')}
          label="Category"
          placeholder="Choose a category"
          options={linkCategories}
        />
        <TextField {...field('phone')} label="Phone" type="tel" isOptional />
      </div>
      <TextArea
        {...field('description')}
        label="Description"
        hint="A sentence about what residents find there."
        rows={2}
        isOptional
      />
    </FormDialog>
  );
}
