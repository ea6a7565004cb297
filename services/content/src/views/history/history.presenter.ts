import type { HistoryEntry } from '@cairn/contracts';
import type { EntryRow } from './history.store';
import { changesOf, valuesToBringBack } from '../../core/kinds/kind';
import { isPersonal, kindNamed, namesOf } from './kinds';

type Values = Pick<HistoryEntry, 'title' | 'changes' | 'note' | 'canBringBack'>;

const nothing = (note: string | null): Values => ({ title: null, changes: [], note, canBringBack: false });

function valuesOf({ kind: name, action, before, after }: EntryRow): Values {
  const kind = kindNamed(name, after);
  if (isPersonal(name)) return nothing('History keeps no personal details.');
  if (!kind) return nothing(null);
  if (!after) return nothing('This has since been erased for good.');

  const title = kind.titleOf(after);
  if (action === 'deleted') return { ...nothing(null), title };
  const changes = changesOf(kind, before, after);
  if (action !== 'updated' || !before) return { ...nothing(null), title, changes };
  if (changes.length === 0) {
    const note = kind.table.personalFields?.includes('phone')
      ? 'Nothing changed here, unless it was their email or phone. History keeps neither.'
      : 'Its details did not change. It may have been moved, or linked to something else.';
    return { ...nothing(note), title };
  }
  const hasValues = kind.valuesOf ?? Object.keys(valuesToBringBack(kind, after, before)).length > 0;
  return { title, changes, note: null, canBringBack: Boolean(kind.save && hasValues) };
}

export function presentEntry(row: EntryRow & { count: number }): HistoryEntry {
  const { id, at, actorName, action, kind, recordId, count } = row;
  const [one, many] = namesOf(kind);
  const isBatch = count > 1;
  return {
    id,
    at,
    actorName,
    action,
    kind,
    kindLabel: isBatch ? many : one,
    recordId,
    count,
    ...(isBatch ? nothing(null) : valuesOf(row)),
  };
}
