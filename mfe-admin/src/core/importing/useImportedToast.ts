import { useCan, type Toast } from '@cairn/ui';
import { useNavigate } from 'react-router-dom';

/** The toast after an import. Its Undo opens the confirmation on the page of recent imports. */
export function useImportedToast() {
  const navigate = useNavigate();
  const canUndo = useCan('records');
  return (description: string, importId?: string | null): Toast => ({
    title: 'Success',
    description,
    undo: importId && canUndo ? () => void navigate(`/admin/imports?dialog=undo&id=${importId}`) : undefined,
  });
}
