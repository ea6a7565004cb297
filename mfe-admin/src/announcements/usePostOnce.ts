import type { Page } from '@cairn/contracts';
import { useRef } from 'react';

/**
 * On one bar of signal a post may arrive and its answer be lost. A second try looks first,
 * or everyone would be told and emailed twice. `revise` gets what the first try made.
 */
export function usePostOnce<Item>(listLatest: () => Promise<Page<Item>>) {
  const hasTried = useRef(false);

  return async (
    post: () => Promise<unknown>,
    isPosted: (item: Item) => boolean,
    revise?: (posted: Item) => Promise<unknown>,
  ) => {
    const posted = hasTried.current && (await listLatest()).items.find(isPosted);
    hasTried.current = true;
    await (posted ? revise?.(posted) : post());
  };
}
