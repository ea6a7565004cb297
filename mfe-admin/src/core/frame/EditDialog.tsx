import { Dialog, Loading, QueryState, useDialog } from '@cairn/ui';
import { useQuery, type UseQueryOptions } from '@tanstack/react-query';
import type { ReactNode } from 'react';

interface EditDialogProps<Item> {
  title: string;
  query: UseQueryOptions<Item>;
  failure: string;
  children: (item: Item) => ReactNode;
}

/** Refetches a record for its form: the list it was chosen from may be hours old. */
export function EditDialog<Item>({ title, query: options, failure, children }: EditDialogProps<Item>) {
  const { close } = useDialog();
  const query = useQuery({ ...options, gcTime: 0 });
  if (query.data !== undefined) return children(query.data);
  return (
    <Dialog title={title} onClose={close}>
      <QueryState query={query} failure={failure}>
        {Loading}
      </QueryState>
    </Dialog>
  );
}
