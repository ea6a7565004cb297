import { EditButtons, useDialog } from '@cairn/ui';
import type { ReactNode } from 'react';

/** Edit and Delete, which open the dialogs of those names for this record. Other buttons go between them. */
export function RecordButtons({ id, about, children }: { id: string; about: string; children?: ReactNode }) {
  const { open } = useDialog();
  return (
    <EditButtons about={about} onEdit={() => open('edit', id)} onDelete={() => open('delete', id)}>
      {children}
    </EditButtons>
  );
}
