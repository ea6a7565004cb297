import { MAX_SEARCH_LENGTH } from '@cairn/contracts';
import { Button, ButtonLink, SelectField, TextField, useApiQuery } from '@cairn/ui';
import { useEffect, useRef, type SyntheticEvent } from 'react';
import { useSearchParams } from 'react-router-dom';
import { parseWords, parseYear } from '../../core/filters/search-params';
import { meetingYearsQuery } from './meetings.queries';

const ALL = 'all';

/** The filters are in the URL, so they can be shared and work with no JavaScript. */
export function parseMeetingFilter(address: URLSearchParams) {
  return { search: parseWords(address, 'search'), year: parseYear(address) };
}

export function MeetingFilters({ total }: { total?: number }) {
  const [address, setAddress] = useSearchParams();
  const { search = '', year } = parseMeetingFilter(address);
  const { data: known = [] } = useApiQuery(meetingYearsQuery);
  const years = year && !known.includes(year) ? [...known, year].sort((a, b) => b - a) : known;

  // The box keeps what was typed before the script arrived. After that it follows Back and Clear.
  const box = useRef<HTMLInputElement>(null);
  const shown = useRef(search);
  useEffect(() => {
    if (box.current && shown.current !== search) box.current.value = search;
    shown.current = search;
  }, [search]);

  function apply(event: SyntheticEvent, chosenYear = String(year ?? ALL)) {
    event.preventDefault();
    const typed = box.current?.value.trim();
    setAddress(
      { ...(typed && { search: typed }), ...(chosenYear !== ALL && { year: chosenYear }) },
      { preventScrollReset: true },
    );
  }

  return (
    <form
      className="filters"
      role="search"
      aria-label="Meeting notes"
      action="/meeting-notes"
      onSubmit={apply}
    >
      <TextField
        ref={box}
        type="search"
        name="search"
        label="Search notes"
        defaultValue={search}
        maxLength={MAX_SEARCH_LENGTH}
      />
      <SelectField
        name="year"
        label="Year"
        options={[[ALL, 'All Years'], ...years.map((one): [string, string] => [String(one), String(one)])]}
        value={year ?? ALL}
        onChange={(event) => apply(event, event.target.value)}
      />
      <div className="row">
        <Button type="submit" icon="search">
          Search
        </Button>
        {(search || year) && (
          <ButtonLink
            to="/meeting-notes"
            look="quiet"
            preventScrollReset
            onClick={() => box.current?.form?.reset()}
          >
            Clear
          </ButtonLink>
        )}
        <p className="muted" role="status">
          {total !== undefined && `${total} meeting${total === 1 ? '' : 's'}`}
        </p>
      </div>
    </form>
  );
}
