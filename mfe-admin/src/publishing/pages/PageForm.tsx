import { newPlainPage, pagePath, type PlainPage } from '@cairn/contracts';
import { CheckboxField, RadioField, TextField } from '@cairn/ui';
import { FormattedField, FormDialog, useDialogForm, useVisibilities } from '@cairn/ui/editing';

const toFormValues = (page?: PlainPage) => ({
  title: page?.title ?? '',
  body: page?.body ?? '',
  format: page?.format ?? 'plain',
  state: !page?.isPublished ? 'draft' : page.visibility === 'public' ? 'published' : page.visibility,
  isInNavigation: (page?.isInNavigation ?? true) ? 'yes' : '',
});

export function PageForm({ page }: { page?: PlainPage }) {
  const form = useDialogForm({
    name: `page:${page?.id ?? 'new'}`,
    stored: toFormValues(page),
    schema: newPlainPage,
    toInput: ({ state, isInNavigation, ...values }) => ({
      ...values,
      isPublished: state !== 'draft',
      // A draft keeps its audience, so that withdrawing a page never shows it to more accounts.
      visibility: state === 'published' ? 'public' : state === 'draft' ? undefined : state,
      isInNavigation: Boolean(isInNavigation),
    }),
    record: page,
    run: (body, api) => api('POST /api/admin/pages', { body }),
    update: ({ id, updatedAt }, body, api) =>
      api('PUT /api/admin/pages/:id', { params: { id }, body: { ...body, updatedAt } }),
    success: 'Page saved successfully',
    failure: 'Failed to save page',
  });
  const { field, values } = form;
  const { owners, board } = useVisibilities(values.state);
  const states = {
    draft: 'Board only (draft)',
    ...(board && page?.visibility === 'board' && { board }),
    ...(owners && { owners }),
    published: 'Everyone',
  };
  const publishLabel = page?.isPublished ? 'Update Page' : 'Publish Page';

  return (
    <FormDialog
      form={form}
      title={page ? 'Edit Page' : 'Write a Page'}
      submitLabel={values.state !== 'draft' ? publishLabel : 'Save Draft'}
    >
      <TextField
        {...field('title')}
        label="Title"
        hint={
          page?.isPublished
            ? `The address stays ${decodeURI(pagePath(page))}`
            : 'A short one fits the menu best.'
        }
      />
      <FormattedField {...field('body')} format={field('format')} label="Text" isPage />
      <RadioField {...field('state')} label="Who can see this" options={states} />
      <CheckboxField
        {...field('isInNavigation')}
        label={
          values.state === 'owners'
            ? 'List it in the owners’ menu'
            : 'List it in the menu once everyone can see it'
        }
      />
    </FormDialog>
  );
}
