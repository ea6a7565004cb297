import { Button, useDialog } from '@cairn/ui';

export function CreateButton({ children }: { children: string }) {
  const dialog = useDialog();
  return (
    <Button icon="plus" onClick={() => dialog.open('new')}>
      {children}
    </Button>
  );
}
