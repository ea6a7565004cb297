import type { Alert } from '@cairn/contracts';
import { api } from '@cairn/ui';
import { useRef } from 'react';

/**
 * On one bar of signal a post may arrive and its answer be lost. A second try looks first,
 * or everyone would be warned and emailed twice.
 */
export function usePostOnce() {
  const hasTried = useRef(false);

  return async (post: () => Promise<unknown>, isPosted: (alert: Alert) => boolean) => {
    if (hasTried.current && (await api('GET /api/admin/alerts')).items.some(isPosted)) return;
    hasTried.current = true;
    await post();
  };
}
