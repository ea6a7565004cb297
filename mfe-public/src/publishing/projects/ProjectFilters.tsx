import { projectStatuses, type ProjectStatus } from '@cairn/contracts';
import { Button, ButtonLink, SelectField, useApiQuery, useHydrated } from '@cairn/ui';
import { useSearchParams } from 'react-router-dom';
import { projectCategoriesQuery } from './projects.queries';

const ALL = 'all';

/** The filters are in the URL, so they can be shared and work with no JavaScript. */
export function parseProjectFilter(search: URLSearchParams) {
  const status = (Object.keys(projectStatuses) as ProjectStatus[]).find(
    (known) => known === search.get('status'),
  );
  const category = search.get('category')?.trim();
  return { status, category: category && category !== ALL ? category : undefined };
}

export function ProjectFilters({ total }: { total?: number }) {
  const [search, setSearch] = useSearchParams();
  const filter = parseProjectFilter(search);
  const isHydrated = useHydrated();
  const { data: known = [] } = useApiQuery(projectCategoriesQuery);

  const category =
    known.find((name) => name.toLowerCase() === filter.category?.toLowerCase()) ?? filter.category;
  const categories = category && !known.includes(category) ? [...known, category] : known;

  function choose({ target: { name, value } }: { target: HTMLSelectElement }) {
    const chosen = Object.entries({ ...filter, [name]: value });
    const active = chosen.filter(
      (entry): entry is [string, string] => entry[1] !== undefined && entry[1] !== ALL,
    );
    setSearch(active, { replace: true, preventScrollReset: true });
  }

  return (
    <form className="filters" action="/projects" aria-label="Filter projects">
      <SelectField
        name="status"
        label="Status"
        options={{ [ALL]: 'All Status', ...projectStatuses }}
        value={filter.status ?? ALL}
        onChange={choose}
      />
      <SelectField
        name="category"
        label="Category"
        options={[[ALL, 'All Categories'], ...categories.map((name): [string, string] => [name, name])]}
        value={category ?? ALL}
        onChange={choose}
      />
      <div className="row">
        <p className="muted" role="status">
          {total !== undefined && `${total} project${total === 1 ? '' : 's'}`}
        </p>
        {!isHydrated && <Button type="submit">Apply</Button>}
        {(filter.status ?? filter.category) && (
          <ButtonLink to="/projects" look="quiet" preventScrollReset>
            Clear Filters
          </ButtonLink>
        )}
      </div>
    </form>
  );
}
