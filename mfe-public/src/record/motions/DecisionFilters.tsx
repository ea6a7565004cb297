import { MAX_SEARCH_LENGTH, motionOutcomes, type Motion } from '@cairn/contracts';
import { Button, ButtonLink, SelectField, TextField, useApiQuery } from '@cairn/ui';
import { useEffect, useRef, type SyntheticEvent } from 'react';
import { useSearchParams } from 'react-router-dom';
import { parseMeetingFilter } from '../meetings/MeetingFilters';
import { motionFiltersQuery } from '../../core/motions/motions.queries';

type Option = [value: string, label: string];

export function parseDecisionFilter(address: URLSearchParams) {
  const outcomes = Object.keys(motionOutcomes) as Motion['outcome'][];
  return {
    ...parseMeetingFilter(address),
    outcome: outcomes.find((known) => known === address.get('outcome')),
    projectId: /^[\w-]{1,100}$/.exec(address.get('project') ?? '')?.[0],
  };
}

/** The URL may name a choice that has no decisions. The list must still show it as chosen. */
function including(options: Option[], value: string, label = value): Option[] {
  return options.some(([known]) => known === value) ? options : [...options, [value, label]];
}

export function DecisionFilters({ total }: { total?: number }) {
  const [address, setAddress] = useSearchParams();
  const { search = '', year = '', outcome = '', projectId = '' } = parseDecisionFilter(address);
  const { data: { years = [], projects = [] } = {} } = useApiQuery(motionFiltersQuery);
  const form = useRef<HTMLFormElement>(null);

  // The fields keep what was entered before the script arrived. After that they follow Back and Clear.
  const asked = JSON.stringify({ search, year, outcome, project: projectId });
  const shown = useRef(asked);
  useEffect(() => {
    if (shown.current === asked) return;
    shown.current = asked;
    for (const [name, value] of Object.entries(JSON.parse(asked) as Record<string, string>)) {
      const field = form.current?.elements.namedItem(name) as HTMLInputElement | null;
      if (field) field.value = value;
    }
  }, [asked]);

  function apply(event: SyntheticEvent) {
    event.preventDefault();
    const entered = [...new FormData(form.current ?? undefined)] as Option[];
    setAddress(
      entered.filter(([, value]) => value.trim()),
      { preventScrollReset: true },
    );
  }

  const yearOptions = years.map((one): Option => [String(one), String(one)]);
  const projectOptions = projects.map(({ id, title }): Option => [id, title]);
  return (
    <form
      ref={form}
      className="filters"
      role="search"
      aria-label="Decisions"
      action="/decisions"
      onSubmit={apply}
    >
      <TextField
        type="search"
        name="search"
        label="Words or a name"
        defaultValue={search}
        maxLength={MAX_SEARCH_LENGTH}
      />
      <SelectField
        name="year"
        label="Year"
        options={including([['', 'All Years'], ...yearOptions], String(year))}
        defaultValue={year}
        onChange={apply}
      />
      <SelectField
        name="outcome"
        label="Outcome"
        options={{ '': 'Any Outcome', ...motionOutcomes }}
        defaultValue={outcome}
        onChange={apply}
      />
      <SelectField
        name="project"
        label="Project"
        options={including([['', 'Any Project'], ...projectOptions], projectId, 'Another project')}
        defaultValue={projectId}
        onChange={apply}
      />
      <div className="row">
        <Button type="submit" icon="search">
          Search
        </Button>
        {(search || year || outcome || projectId) && (
          <ButtonLink to="/decisions" look="quiet" preventScrollReset>
            Clear
          </ButtonLink>
        )}
        <p className="muted" role="status">
          {total !== undefined && `${total} decision${total === 1 ? '' : 's'}`}
        </p>
      </div>
    </form>
  );
}
