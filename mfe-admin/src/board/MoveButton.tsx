import type { BoardMember, Direction } from '@cairn/contracts';
import { api, Button } from '@cairn/ui';
import { useSave } from '@cairn/ui/editing';

interface MoveButtonProps {
  member: BoardMember;
  direction: Direction;
  isAtEnd: boolean;
}

const LABELS = { up: 'Move up', down: 'Move down' };

/** It is never truly disabled, because that would drop the focus of someone who is using a keyboard. */
export function MoveButton({ member: { id, name }, direction, isAtEnd }: MoveButtonProps) {
  const { mutate, isPending } = useSave({
    run: () => api('POST /api/admin/board-members/:id/move', { params: { id }, body: { direction } }),
    success: `${name} moved ${direction}`,
    failure: 'Failed to update board member',
  });
  const isIdle = isAtEnd || isPending;

  return (
    <Button
      look="quiet"
      icon={direction}
      about={name}
      aria-disabled={isIdle}
      onClick={() => isIdle || mutate()}
    >
      {LABELS[direction]}
    </Button>
  );
}
