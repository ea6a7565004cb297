import type { Toast } from '@cairn/ui';
import { useNavigate } from 'react-router-dom';

/** Makes the toast that follows an import. Its Undo leads to the question on the page of recent imports. */
export function useImportedToast() {
  const navigate = useNavigate();
  return (description: string, importId?: string | null): Toast => ({
    title: 'Success',
    description,
    undo: importId ? () => void navigate(`/admin/imports?dialog=undo&id=${importId}`) : undefined,
  });
}
