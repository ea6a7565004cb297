import { shorten } from '@cairn/contracts';
import type { Database } from '@cairn/runtime';
import { hashCell } from '../subscribers/export';
import { subscribers } from '../subscribers/subscribers.table';
import { normalizeWords } from './cells';
import type { Person } from './people';
import type { Questions } from './questions';

/** More unknown names than this are not misspellings, and would bury the preview. */
const MAX_QUESTIONS = 20;

const toKey = (name: string) => normalizeWords(name.replace(/^the\s/i, '').replaceAll('&', 'and'));

/**
 * Spells neighborhoods as the settings do, and asks about those that the settings lack. With no answer such a name
 * is kept as written, and `onUnknown` hears of it once.
 */
export function createRespeller(known: string[], ask: Questions) {
  const spellings = new Map(known.map((name) => [toKey(name), name]));
  let asked = 0;

  return function respell(name: string, onUnknown: (note: string) => void) {
    const key = toKey(name);
    const spelling = known.includes(name) ? name : spellings.get(key);
    if (spelling) return spelling;
    const canAsk = known.length > 0 && (asked += 1) <= MAX_QUESTIONS;
    const chosen = canAsk ? ask.whichNeighbourhood(name, key, known) : undefined;
    if (!chosen) {
      onUnknown(
        `“${shorten(name, 60)}” is not a neighborhood in Site Settings. Until it is, its residents hear about them all`,
      );
    }
    spellings.set(key, chosen ?? name);
    return chosen ?? name;
  };
}

export function matchNeighbourhoods(people: Person[], known: string[], ask: Questions) {
  const respell = createRespeller(known, ask);
  for (const person of people) {
    const { choices, exported } = person;
    // What the site exported itself is spelled as it was stored.
    const isUnedited =
      exported && hashCell(exported.cells.neighbourhoods ?? '') === exported.hashes.neighbourhoods;
    if (!choices.neighbourhoods || isUnedited) continue;
    const names = choices.neighbourhoods.map((name) => respell(name, (note) => person.notes.push(note)));
    person.choices = { ...choices, neighbourhoods: [...new Set(names)] };
  }
}

/** The residents who have subscribed or changed their choices themselves, which history records with no actor. */
export async function listSelfManagedIds(database: Database) {
  const entries = database('runtime.history').where({ kind: subscribers.kind, actorId: null });
  return new Set(await entries.distinct().pluck<string[]>('recordId'));
}
