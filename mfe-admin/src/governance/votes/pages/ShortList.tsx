import { Button } from '@cairn/ui';
import { useState, type ReactElement } from 'react';
import '../../../core/frame/list-rows.css';

/** A roll can have thousands of lots. */
export function ShortList<Item>({
  of,
  about,
  children,
}: {
  of: Item[];
  about: string;
  children: (item: Item) => ReactElement;
}) {
  const [shown, setShown] = useState(8);
  if (of.length === 0) return null;
  return (
    <>
      <ul className="list-rows">{of.slice(0, shown).map(children)}</ul>
      {of.length > shown && (
        <Button look="quiet" icon="down" about={about} onClick={() => setShown(shown + 100)}>
          {`Show ${Math.min(of.length - shown, 100)} More`}
        </Button>
      )}
    </>
  );
}
