import {
  BUYERS_PACKET_PATH,
  downloadPath,
  formatDate,
  type LibraryEntry,
  type LibraryOverview,
} from '@cairn/contracts';
import {
  EmptyState,
  Icon,
  PagedList,
  PageHeading,
  parsePaging,
  QueryState,
  useApiQuery,
  usePaging,
  type PageLoader,
} from '@cairn/ui';
import { useSearchParams } from 'react-router-dom';
import { libraryQuery, overviewQuery } from './library.queries';
import { LibraryEntries } from './LibraryEntries';
import { LibraryFilters, parseLibraryFilter } from './LibraryFilters';

const PAGE_SIZE = 20;

function InForce({ overview: { governing, approvedMinutes } }: { overview: LibraryOverview }) {
  if (governing.length === 0 && approvedMinutes === 0) return null;
  const contents = [
    governing.some(({ visibility }) => visibility === 'public') && 'the governing documents in force',
    approvedMinutes > 0 && 'the last year’s approved minutes',
  ].filter(Boolean);
  return (
    <div className="in-force">
      {governing.length > 0 && (
        <section className="card">
          <h2>In Force Today</h2>
          <ul className="stack">
            {governing.map(({ id, title, date, objectPath, nextVersion }) => (
              <li key={id}>
                <a href={downloadPath(objectPath)}>{title}</a>
                <p className="byline">
                  {`Since ${formatDate(date)}`}
                  {nextVersion && `. A new version takes effect on ${formatDate(nextVersion.date)}.`}
                </p>
              </li>
            ))}
          </ul>
        </section>
      )}
      {contents.length > 0 && (
        <section className="card invitation">
          <h2>Buying a Home Here?</h2>
          <p>{`One download has ${contents.join(' and ')}.`}</p>
          <p>
            <a className="button" href={BUYERS_PACKET_PATH}>
              <Icon name="download" /> Buyer’s Packet (ZIP)
            </a>
          </p>
        </section>
      )}
    </div>
  );
}

function ByYear({ entries }: { entries: LibraryEntry[] }) {
  const years = new Set(entries.map(({ date }) => date.slice(0, 4)));
  return [...years].map((year) => (
    <section key={year} className="part">
      <h2>{year}</h2>
      <LibraryEntries entries={entries.filter(({ date }) => date.startsWith(year))} />
    </section>
  ));
}

export function LibraryPage() {
  const filter = parseLibraryFilter(useSearchParams()[0]);
  const paging = usePaging(PAGE_SIZE);
  const query = useApiQuery(libraryQuery({ ...filter, ...paging }));
  const overview = useApiQuery(overviewQuery);
  const nothing =
    (filter.kind ?? filter.year) ? (
      <EmptyState title="No documents match">Try another kind, or another year.</EmptyState>
    ) : (
      <EmptyState title="No documents yet">Bylaws, budgets, forms and minutes will appear here.</EmptyState>
    );

  return (
    <div className="page stack">
      <PageHeading
        title="Documents"
        subtitle="Bylaws, budgets, forms, minutes and every other public file."
      />
      {paging.offset === 0 && (
        <QueryState query={overview} failure="Failed to fetch the governing documents">
          {(data) => <InForce overview={data} />}
        </QueryState>
      )}
      <LibraryFilters overview={overview.data} total={query.data?.total} />
      <PagedList query={query} paging={paging} failure="Failed to fetch documents">
        {(entries) => (entries.length === 0 ? nothing : <ByYear entries={entries} />)}
      </PagedList>
    </div>
  );
}

export const loadLibraryPage: PageLoader = ({ read, search }) =>
  Promise.all([
    read(libraryQuery({ ...parseLibraryFilter(search), ...parsePaging(search, PAGE_SIZE) })),
    read(overviewQuery),
  ]);
