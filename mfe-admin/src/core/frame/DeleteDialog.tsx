import { useDialog } from '@cairn/ui';
import { ConfirmDelete } from '@cairn/ui/editing';
import type { ComponentProps } from 'react';

/** The confirmation that a record's Delete button opens. */
export function DeleteDialog({ id, ...props }: { id: string } & ComponentProps<typeof ConfirmDelete>) {
  const dialog = useDialog();
  return dialog.name === 'delete' && dialog.id === id && <ConfirmDelete {...props} />;
}
