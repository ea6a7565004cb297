import { isApiError } from '@cairn/contracts';
import { api } from '@cairn/ui';
import { useQueryClient } from '@tanstack/react-query';

/**
 * Reports a value, or with null takes the line down. It sends no `Idempotency-Key`: a repeat is harmless, and one that
 * was taken for an earlier try would keep the old time, or someone else's report.
 */
export function useReport(id: string) {
  const queries = useQueryClient();
  const params = { id };
  return async (value: string | null) => {
    try {
      return value === null
        ? await api('DELETE /api/admin/conditions/:id/report', { params })
        : await api('PUT /api/admin/conditions/:id/report', { params, body: { value } });
    } catch (error) {
      // It may have been saved, with only the answer lost.
      if (isApiError(error) && error.status >= 500)
        void queries.invalidateQueries({ queryKey: ['admin', 'conditions'] });
      throw error;
    }
  };
}
