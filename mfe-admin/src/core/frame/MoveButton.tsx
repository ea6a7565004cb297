import type { Direction } from '@cairn/contracts';
import { Button } from '@cairn/ui';
import { useSave } from '@cairn/ui/editing';

interface MoveButtonProps {
  /** As spelled in the API's paths. */
  list: 'board-members' | 'pages';
  id: string;
  name: string;
  failure: string;
  direction: Direction;
  isAtEnd: boolean;
}

const LABELS = { up: 'Move up', down: 'Move down' };

export function MoveButton({ list, id, name, failure, direction, isAtEnd }: MoveButtonProps) {
  const { mutate, isPending } = useSave({
    run: (_, api) => api(`POST /api/admin/${list}/:id/move`, { params: { id }, body: { direction } }),
    success: `${name} moved ${direction}`,
    failure,
  });

  return (
    <Button
      look="quiet"
      icon={direction}
      about={name}
      disabled={isAtEnd || isPending}
      onClick={() => mutate()}
    >
      {LABELS[direction]}
    </Button>
  );
}
