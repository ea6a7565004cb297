import { documentKinds, type DocumentKind, type LibraryOverview } from '@cairn/contracts';
import { Button, ButtonLink, SelectField, useHydrated } from '@cairn/ui';
import { useSearchParams } from 'react-router-dom';

/** The filters are in the URL, so they can be shared and work with no JavaScript. */
export function parseLibraryFilter(address: URLSearchParams) {
  const kind = (Object.keys(documentKinds) as DocumentKind[]).find((one) => one === address.get('kind'));
  const year = /^[1-9]\d{3}$/.exec(address.get('year') ?? '')?.[0];
  return { kind, year: year ? Number(year) : undefined };
}

/** The URL's value is offered even when no document has it. */
const including = <Value,>(known: Value[] = [], asked?: Value) => [
  ...new Set(asked ? [...known, asked] : known),
];

export function LibraryFilters({ overview, total }: { overview?: LibraryOverview; total?: number }) {
  const [address, setAddress] = useSearchParams();
  const { kind, year } = parseLibraryFilter(address);
  const isHydrated = useHydrated();
  const chosen = { kind: kind ?? '', year: String(year ?? '') };

  const field = (name: keyof typeof chosen, all: string, options: [string, string][]) => ({
    name,
    value: chosen[name],
    options: [['', all] satisfies [string, string], ...options],
    onChange({ target }: { target: { value: string } }) {
      const next = Object.entries({ ...chosen, [name]: target.value }).filter(([, value]) => value);
      setAddress(next, { preventScrollReset: true });
    },
  });

  return (
    <form id="list" className="filters" action="/documents#list" aria-label="Filter the documents">
      <SelectField
        {...field(
          'kind',
          'All Kinds',
          including(overview?.kinds, kind).map((one) => [one, documentKinds[one]]),
        )}
        label="Kind"
      />
      <SelectField
        {...field(
          'year',
          'All Years',
          including(overview?.years, year).map((one) => [String(one), String(one)]),
        )}
        label="Year"
      />
      <div className="row">
        {!isHydrated && <Button type="submit">Show</Button>}
        {(kind ?? year) && (
          <ButtonLink to="/documents" look="quiet" preventScrollReset>
            Clear
          </ButtonLink>
        )}
        <p className="muted" role="status">
          {total !== undefined && `${total} document${total === 1 ? '' : 's'}`}
        </p>
      </div>
    </form>
  );
}
