import { duplicateChoice, type Api, type Page } from '@cairn/contracts';
import { api, FieldError, QueryState, RadioField, TextField } from '@cairn/ui';
import { FormDialog, useDialogForm } from '@cairn/ui/editing';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useDebounced } from './useDebounced';

interface MergeDialogProps<Item> {
  title: string;
  description: string;
  /** The record that is kept. */
  id: string;
  firstSearch: string;
  find: (query: { search: string; limit: number }, api: Api) => Promise<Page<Item>>;
  describe: (item: Item) => string;
  merge: (body: { duplicateId: string }, api: Api) => Promise<unknown>;
  warning: string;
}

/** Finds a record's duplicate, and merges it into the record. */
export function MergeDialog<Item extends { id: string }>(props: MergeDialogProps<Item>) {
  const { title, description, id, firstSearch, find, describe, merge, warning } = props;
  const [typed, setTyped] = useState(firstSearch);
  const search = useDebounced(typed.trim());
  const query = useQuery({
    queryKey: ['admin', 'duplicates', id, search],
    queryFn: async () => (await find({ search, limit: 8 }, api)).items.filter((item) => item.id !== id),
    placeholderData: keepPreviousData,
  });
  const form = useDialogForm({
    name: `merge:${id}`,
    stored: { duplicateId: '' },
    schema: duplicateChoice,
    // A choice that a later search has hidden does not count.
    toInput: ({ duplicateId }) => ({ duplicateId: query.data?.find((item) => item.id === duplicateId)?.id }),
    run: merge,
    success: 'Merged successfully',
    failure: 'Failed to merge',
  });
  const field = form.field('duplicateId');

  return (
    <FormDialog form={form} title={title} description={description} submitLabel={title}>
      <TextField
        type="search"
        name="duplicateSearch"
        label="Find the duplicate"
        maxLength={200}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      <QueryState query={query} failure="Failed to search">
        {(items) =>
          items.length > 0 ? (
            <RadioField
              {...field}
              label="The duplicate"
              options={Object.fromEntries(items.map((item) => [item.id, describe(item)]))}
            />
          ) : (
            <>
              <p className="muted">Nothing else matches. Try fewer words.</p>
              {field.error && <FieldError>{field.error}</FieldError>}
            </>
          )
        }
      </QueryState>
      <p className="notice">{warning}</p>
    </FormDialog>
  );
}
