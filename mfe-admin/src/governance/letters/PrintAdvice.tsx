import { RadioField, useSettings } from '@cairn/ui';
import { Link, useSearchParams } from 'react-router-dom';

const SIDES = { two: 'Both sides, or I am not sure', one: 'One side' };

/** The choice is in the address, so that it outlasts a reload. */
export const useIsTwoSided = () => useSearchParams()[0].get('sides') !== 'one';

export function PrintAdvice() {
  const [search, setSearch] = useSearchParams();
  const isTwoSided = useIsTwoSided();
  const { mailingAddress } = useSettings();
  function choose(sides: string) {
    const next = new URLSearchParams(search);
    next.set('sides', sides);
    setSearch(next, { replace: true, preventScrollReset: true });
  }

  return (
    <section className="card">
      <h2>How to Print and Fold</h2>
      {!mailingAddress && (
        <p className="notice">
          <span>
            The letters have no return address. Add a mailing address under{' '}
            <Link to="/admin/settings">Site Settings</Link>.
          </span>
        </p>
      )}
      <RadioField
        name="sides"
        label="The printer prints on"
        options={SIDES}
        value={isTwoSided ? 'two' : 'one'}
        onChange={({ target }) => choose(target.value)}
      />
      <p>
        Print at actual size on US Letter paper. Fold at the marks in a Z, with the address facing out, for
        #10 window envelopes. Try one first.
        {isTwoSided && ' A blank page may follow each letter, so that the next starts on a new sheet.'}
      </p>
    </section>
  );
}
