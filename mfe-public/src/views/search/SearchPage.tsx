import { searchTypes, type SearchType } from '@cairn/contracts';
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
  type PageLoader,
} from '@cairn/ui';
import { Form, useSearchParams } from 'react-router-dom';
import { parseWords, parseYear } from '../../core/filters/search-params';
import { searchQuery } from './search.queries';
import { SearchResults } from './SearchResults';

const PAGE_SIZE = 20;

function parseQuestion(address: URLSearchParams) {
  const type = Object.keys(searchTypes).find((each) => each === address.get('type')) as
    SearchType | undefined;
  return { q: parseWords(address, 'q'), type, year: parseYear(address) };
}

type Question = ReturnType<typeof parseQuestion>;

function Nothing({ q = '', type, year }: Question) {
  const widen = (type ?? year) && (
    <ButtonLink to={`/search?q=${encodeURIComponent(q)}`}>Search Everything</ButtonLink>
  );
  return (
    <EmptyState title="Nothing matches your search" action={widen}>
      {widen ? 'It may be of another kind, or from another year.' : 'Check the spelling, or try fewer words.'}
    </EmptyState>
  );
}

function Answer({ question }: { question: Question }) {
  const paging = usePaging(PAGE_SIZE);
  const query = useApiQuery(searchQuery({ ...question, ...paging }));
  const total = query.data?.total;
  return (
    <>
      <p className="muted" role="status">
        {total !== undefined && `${total.toLocaleString('en')} result${total === 1 ? '' : 's'}`}
      </p>
      <PagedList query={query} paging={paging} failure="The search failed">
        {(results) => (results.length > 0 ? <SearchResults results={results} /> : <Nothing {...question} />)}
      </PagedList>
    </>
  );
}

export function SearchPage() {
  const question = parseQuestion(useSearchParams()[0]);
  const { q, type, year } = question;
  return (
    <div className="page page-narrow stack">
      <PageHeading
        title="Search"
        subtitle={
          q ? undefined : 'Decisions, minutes, news, events, projects and the words inside documents.'
        }
      />
      <Form
        key={JSON.stringify(question)}
        className="filters search-form"
        role="search"
        aria-label="Everything"
        action="/search"
      >
        <TextField type="search" name="q" label="Words to find" defaultValue={q} />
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
        <Button type="submit" icon="search">
          Search
        </Button>
      </Form>
      {q ? (
        <Answer question={question} />
      ) : (
        <p className="muted">
          The beginning of a word is enough. To find words together, put them in quotation marks, as in “water
          rates”.
        </p>
      )}
    </div>
  );
}

export const loadSearchPage: PageLoader = async ({ read, search }) => {
  const question = parseQuestion(search);
  if (question.q) await read(searchQuery({ ...question, ...parsePaging(search, PAGE_SIZE) }));
};
