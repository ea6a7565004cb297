import type { Page } from '@cairn/contracts';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { QueryResult } from '../kit/useApiQuery';
import { ButtonLink } from './Button';
import { QueryState } from './States';

interface Paging {
  limit: number;
  offset: number;
}

export function Pager({ limit, offset, total }: Paging & { total: number }) {
  const [search] = useSearchParams();
  const page = offset / limit + 1;
  const last = Math.max(1, Math.ceil(total / limit));
  if (last === 1 && page === 1) return null;

  const to = (target: number) =>
    `?${String(new URLSearchParams({ ...Object.fromEntries(search), page: String(target) }))}`;
  return (
    <nav className="row pager" aria-label="Pages">
      {page > 1 && (
        <ButtonLink look="outline" to={to(Math.min(page - 1, last))} rel="prev">
          Previous
        </ButtonLink>
      )}
      <p>{page > last ? 'There is nothing on this page.' : `Page ${page} of ${last}`}</p>
      {page < last && (
        <ButtonLink look="outline" to={to(page + 1)} rel="next">
          Next
        </ButtonLink>
      )}
    </nav>
  );
}

interface PagedListProps<Item> {
  query: QueryResult<Page<Item>>;
  paging: Paging;
  failure: string;
  /** Gets an empty array only when the whole list is empty, not when the page is past its end. */
  children: (items: Item[]) => ReactNode;
}

export function PagedList<Item>({ query, paging, failure, children }: PagedListProps<Item>) {
  return (
    <QueryState query={query} failure={failure}>
      {({ items, total }) => (
        <>
          {(items.length > 0 || total === 0) && children(items)}
          <Pager {...paging} total={total} />
        </>
      )}
    </QueryState>
  );
}
