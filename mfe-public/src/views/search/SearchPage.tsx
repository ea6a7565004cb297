import { searchTypes, type SearchAnswer, type SearchType } from '@cairn/contracts';
import {
  Button,
  ButtonLink,
  EmptyState,
  PagedList,
  PageHeading,
  parsePaging,
  SelectField,
  TextField,
  useApiQuery,
  usePaging,
  WithSuggestions,
  type PageLoader,
} from '@cairn/ui';
import { Form, Link, useSearchParams } from 'react-router-dom';
import { parseWords, parseYear } from '../../core/filters/search-params';
import { searchQuery } from './search.queries';
import { SearchResults } from './SearchResults';

const PAGE_SIZE = 10;

function parseQuestion(address: URLSearchParams) {
  const type = Object.keys(searchTypes).find((each) => each === address.get('type')) as
    SearchType | undefined;
  return { q: parseWords(address, 'q'), type, year: parseYear(address) };
}

type Question = ReturnType<typeof parseQuestion>;

function Nothing({ q = '', type, year }: Question) {
  return (type ?? year) ? (
    <EmptyState
      title="Nothing matches your search"
      action={<ButtonLink to={`/search?q=${encodeURIComponent(q)}`}>Search Everything</ButtonLink>}
    >
      It may be of another kind, or from another year.
    </EmptyState>
  ) : (
    <EmptyState title="Nothing matches your search" action={<NextSteps q={q} />}>
      Try another word for it, look through the documents, or ask the board.
    </EmptyState>
  );
}

const askTheBoard = (q = '') => `/contact?subject=${encodeURIComponent(q)}`;

const NextSteps = ({ q }: { q: string }) => (
  <p className="row next-steps">
    <ButtonLink to={askTheBoard(q)}>Ask the Board</ButtonLink>
    <ButtonLink to="/documents" look="outline">
      Browse Documents
    </ButtonLink>
  </p>
);

function describeAnswer({ total, isEstimate, corrections = [] }: Omit<SearchAnswer, 'results'>) {
  const count = `${isEstimate ? 'About ' : ''}${total.toLocaleString('en')} result${total === 1 ? '' : 's'}`;
  const changes = corrections.map(({ from, to }) => `“${to}” in place of “${from}”`);
  return changes.length > 0 ? `${count}, with ${changes.join(' and ')}` : count;
}

function Answer({ question }: { question: Question }) {
  const paging = usePaging(PAGE_SIZE);
  const query = useApiQuery(searchQuery({ ...question, ...paging }));
  const isPartial = paging.offset === 0 && query.data?.items[0]?.missingWords;
  const look = query.data?.corrections ? 'notice' : 'muted';
  return (
    <>
      <p className={query.data?.total === 0 ? 'unseen' : look} role="status">
        {query.data && describeAnswer(query.data)}
      </p>
      {isPartial && (
        <p className="notice">
          Nothing has all of your words. These have some of them. If none answers your question,{' '}
          <Link to={askTheBoard(question.q)}>ask the board</Link>.
        </p>
      )}
      <PagedList query={query} paging={paging} failure="The search failed">
        {(results) => (results.length > 0 ? <SearchResults results={results} /> : <Nothing {...question} />)}
      </PagedList>
    </>
  );
}

function Filters({ type, year }: Question) {
  return (
    <details open={Boolean(type ?? year)} suppressHydrationWarning>
      <summary>Narrow by kind or year</summary>
      <div className="search-filters">
        <SelectField
          name="type"
          label="Kind"
          options={{ '': 'Everything', ...searchTypes }}
          defaultValue={type}
        />
        <TextField
          name="year"
          label="Year"
          placeholder="Any"
          inputMode="numeric"
          pattern="(19|2\d)\d\d"
          title="A year, such as 2019"
          defaultValue={year}
        />
        <Button type="submit" look="outline">
          Narrow
        </Button>
      </div>
    </details>
  );
}

export function SearchPage() {
  const question = parseQuestion(useSearchParams()[0]);
  const { q } = question;
  return (
    <div className="page page-narrow stack">
      <PageHeading
        title="Search"
        subtitle={
          q ? undefined : 'News, events, decisions, people, phone numbers and the words inside documents.'
        }
      />
      <Form
        key={JSON.stringify(question)}
        className="search-form"
        role="search"
        aria-label="Everything"
        action="/search"
      >
        <WithSuggestions>
          <TextField
            type="search"
            name="q"
            label="Words to find"
            autoComplete="off"
            // eslint-disable-next-line jsx-a11y/no-autofocus -- The empty page is for nothing but typing here.
            autoFocus={!q}
            defaultValue={q}
          />
        </WithSuggestions>
        <Button type="submit" icon="search">
          Search
        </Button>
        {q && <Filters {...question} />}
      </Form>
      {q ? (
        <Answer question={question} />
      ) : (
        <p className="muted">
          Ask in your own words, such as “when is the next board meeting”. To find words together, put them in
          quotation marks, as in “water rates”.
        </p>
      )}
    </div>
  );
}

export const loadSearchPage: PageLoader = async ({ read, search }) => {
  const question = parseQuestion(search);
  if (question.q) await read(searchQuery({ ...question, ...parsePaging(search, PAGE_SIZE) }));
};
