import { REDACTED, type RedactionPlace } from '@cairn/contracts';
import { Button, NewTabLink } from '@cairn/ui';
import { useEffect, useRef } from 'react';
import './minutes.css';

interface Choice {
  /** The ids of those that are left as they are. */
  kept: string[];
  onChange: (kept: string[]) => void;
}

function listNotes({ total, passages, versions, file }: RedactionPlace) {
  const more = total - passages.length;
  return [
    more > 0 && `And ${more} more.`,
    versions > 0 && `Entries in its history: ${versions}.`,
    file === 'words' && 'The words are inside the file, so it is withheld.',
    file === 'unchecked' && total > 0 && 'The file cannot be checked, so it is withheld.',
  ].filter(Boolean);
}

function Place({ place, kept, onChange }: Choice & { place: RedactionPlace }) {
  const { id, kindLabel, title, passages, filePath } = place;
  const isKept = kept.includes(id);
  const notes = listNotes(place);
  return (
    <li>
      <label className="checkbox">
        <input
          type="checkbox"
          checked={!isKept}
          onChange={() => onChange(isKept ? kept.filter((other) => other !== id) : [...kept, id])}
        />
        <span>
          <b>{kindLabel}:</b> {title}
        </span>
      </label>
      {passages.map(({ before, words, after }, index) => (
        <p key={index}>
          {before}
          {isKept ? (
            <b>{words}</b>
          ) : (
            <>
              <del>{words}</del> <b>{REDACTED}</b>
            </>
          )}
          {after}
        </p>
      ))}
      {!isKept && notes.length > 0 && <p className="muted">{notes.join(' ')}</p>}
      {filePath && (
        <p>
          <NewTabLink href={filePath} look="quiet" icon="download" about={title}>
            Open
          </NewTabLink>
        </p>
      )}
    </li>
  );
}

function Group({
  title,
  hint,
  places,
  ...choice
}: Choice & { title: string; hint: string; places: RedactionPlace[] }) {
  if (places.length === 0) return null;
  const ids = places.map(({ id }) => id);
  const others = choice.kept.filter((id) => !ids.includes(id));
  const isAllKept = ids.every((id) => choice.kept.includes(id));
  return (
    <fieldset className="field">
      <legend>{`${title} (${places.length})`}</legend>
      <p className="field-hint">{hint}</p>
      {places.length > 3 && (
        <Button look="outline" onClick={() => choice.onChange(isAllKept ? others : [...others, ...ids])}>
          {isAllKept ? 'Check All' : 'Uncheck All'}
        </Button>
      )}
      <ul className="redaction-places">
        {places.map((place) => (
          <Place key={place.id} place={place} {...choice} />
        ))}
      </ul>
    </fieldset>
  );
}

export function RedactionPlaces({ places, ...choice }: Choice & { places: RedactionPlace[] }) {
  const holding = places.filter(({ total, versions }) => total + versions > 0);
  const summary = useRef<HTMLParagraphElement>(null);
  // On a phone the list starts below the fold, while the Redact button is visible.
  useEffect(() => {
    summary.current?.scrollIntoView();
  }, []);
  return (
    <>
      <p role="status" ref={summary}>
        <b>{`Places that hold the words: ${holding.length}.`}</b> Email that was sent and earlier backups keep
        them.
      </p>
      <Group
        {...choice}
        title="To be redacted"
        hint="Uncheck any that should keep the words."
        places={holding.filter(({ isPersonal }) => !isPersonal)}
      />
      <Group
        {...choice}
        title="Files that cannot be checked"
        hint="Only the board will see these. Uncheck any that you know to be free of the words."
        places={places.filter((place) => !holding.includes(place))}
      />
      <Group
        {...choice}
        title="Seen only by the board"
        hint="You may need these to reach the person, so they stay unless you check them."
        places={holding.filter(({ isPersonal }) => isPersonal)}
      />
    </>
  );
}
