import { Button, SelectField, TextField, useSettings } from '@cairn/ui';
import { useEffect, useRef, type SyntheticEvent } from 'react';
import { useSearchParams } from 'react-router-dom';

const NAMES = ['search', 'neighbourhood', 'on'] as const;
/** A field's name makes its id, and the page's dialogs have a `neighbourhood`. */
const PLACE = 'place';
type LotSelection = Partial<Record<(typeof NAMES)[number], string>>;

const pickFilled = (read: (name: string) => unknown): LotSelection =>
  Object.fromEntries(
    NAMES.map((name) => [name, (read(name) as string | null)?.trim()] as const).filter(([, value]) => value),
  );

/** Kept in the URL, so Back works. Unset fields are omitted. */
export function useLotFilter() {
  const [address] = useSearchParams();
  return pickFilled((name) => address.get(name));
}

export function LotFilters() {
  const { search = '', neighbourhood = '', on = '' } = useLotFilter();
  const [, setAddress] = useSearchParams();
  const { neighbourhoods } = useSettings();
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    for (const input of form.current?.querySelectorAll('input') ?? [])
      input.value = input.name === 'on' ? on : search;
  }, [search, on]);

  function apply(event: SyntheticEvent) {
    event.preventDefault();
    const typed = new FormData(form.current ?? undefined);
    setAddress(
      pickFilled((name) => typed.get(name === 'neighbourhood' ? PLACE : name)),
      { preventScrollReset: true },
    );
  }

  return (
    <form ref={form} className="list-filters" role="search" onSubmit={apply}>
      <TextField type="search" name="search" label="Find a lot or a person" maxLength={200} />
      {neighbourhoods.length > 0 && (
        <SelectField
          name={PLACE}
          label="Neighborhood"
          options={[['', 'All'], ...neighbourhoods.map((name): [string, string] => [name, name])]}
          value={neighbourhood}
          onChange={apply}
        />
      )}
      <TextField type="date" name="on" label="As of" max="9999-12-31" />
      <Button type="submit" look="outline" icon="search">
        Search
      </Button>
    </form>
  );
}
