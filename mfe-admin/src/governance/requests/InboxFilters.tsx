import type { RequestFilter, RequestKind } from '@cairn/contracts';
import { Button, SelectField, TextField, useUser } from '@cairn/ui';
import { useRef, type SyntheticEvent } from 'react';
import { useSearchParams } from 'react-router-dom';
import { toOptions } from '../../core/frame/to-options';

const VIEWS = {
  open: 'Open',
  unanswered: 'Needs an answer',
  late: 'Late',
  mine: 'Assigned to me',
  undelivered: 'Email not delivered',
  closed: 'Closed',
  all: 'All',
};
type View = keyof typeof VIEWS;

/** Kept in the URL, so Back works. `about` is the kind, since the page's dialog has a field of that name. */
export function useInboxFilter() {
  const [address] = useSearchParams();
  const userId = useUser()?.id;
  const view = (Object.keys(VIEWS) as View[]).find((name) => name === address.get('show')) ?? 'open';
  const filter: RequestFilter = {
    ...(view === 'mine'
      ? { state: 'open', assigneeId: userId }
      : { state: view === 'all' ? undefined : view }),
    kind: address.get('about') || undefined,
    search: address.get('search')?.trim() || undefined,
  };
  return { view, filter };
}

export function InboxFilters({ kinds }: { kinds: RequestKind[] }) {
  const { view, filter } = useInboxFilter();
  const [, setAddress] = useSearchParams();
  const form = useRef<HTMLFormElement>(null);

  function apply(event: SyntheticEvent) {
    event.preventDefault();
    const typed = Object.fromEntries(new FormData(form.current ?? undefined)) as Record<string, string>;
    // Whoever looks a number up does not know whether it is still open.
    if (event.type === 'submit' && typed.search && !filter.search && view === 'open') typed.show = 'all';
    setAddress(
      Object.entries(typed).filter(([, value]) => value),
      { preventScrollReset: true },
    );
  }

  return (
    <form ref={form} className="list-filters" role="search" onSubmit={apply}>
      <TextField
        key={filter.search}
        type="search"
        name="search"
        label="Find a number, name or word"
        defaultValue={filter.search}
        maxLength={200}
      />
      <SelectField name="show" label="Show" options={VIEWS} value={view} onChange={apply} />
      {kinds.length > 1 && (
        <SelectField
          name="about"
          label="Kind"
          options={[['', 'All'], ...toOptions(kinds)]}
          value={filter.kind ?? ''}
          onChange={apply}
        />
      )}
      <Button type="submit" look="outline" icon="search">
        Search
      </Button>
    </form>
  );
}
