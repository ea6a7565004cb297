import { contactDetails } from '@cairn/contracts';
import { EXPORTED_FIELDS, formatField, hashCell, type ExportedField } from '../subscribers/export';
import type { SubscriberRow } from '../subscribers/subscribers.table';
import { toPhoneKey, type Person } from './people';

/** Undefined fields are left unchanged. */
export type Edits = Partial<SubscriberRow>;

/** Edits from an outside list. Empty cells erase nothing, and residents keep their own preferences. */
export function listRosterEdits(person: Omit<Person, 'key' | 'notes'>, resident?: SubscriberRow): Edits {
  const known = [resident?.phone, ...(resident?.otherPhone?.split(', ') ?? [])].map((one) =>
    toPhoneKey(one ?? ''),
  );
  const isPhoneKnown = person.phone && !person.otherPhone && known.includes(toPhoneKey(person.phone));
  const hasMailingAddress = resident?.address && resident.address !== resident.propertyAddress;
  return {
    email: person.email ?? undefined,
    unusableEmail: person.unusableEmail ?? undefined,
    name: person.name ?? undefined,
    address: person.address ?? (hasMailingAddress ? undefined : person.propertyAddress) ?? undefined,
    propertyAddress: person.propertyAddress ?? undefined,
    phone: isPhoneKnown ? undefined : (person.phone ?? undefined),
    otherPhone: person.otherPhone ?? undefined,
    ...(!resident && person.choices),
  };
}

/** What the file says of someone on the list, unless they have that already, or it would replace a real name with an unknown one. */
export function findNewNeighbourhoods({ choices }: Person, resident: SubscriberRow, known: string[]) {
  const { neighbourhoods: names = [] } = choices;
  const isKnown = (name: string) => known.includes(name);
  if (names.every((name) => resident.neighbourhoods.includes(name))) return undefined;
  return names.some(isKnown) || !resident.neighbourhoods.some(isKnown) ? names : undefined;
}

/** Excel's plain CSV replaces each letter outside the Windows code page with a question mark. */
function isMangled(cell: string, stored: string | null) {
  const letters = (stored ?? '').split('');
  const fits = (letter: string, index: number) =>
    letter === cell[index] || (cell[index] === '?' && letter > '~');
  return cell.includes('?') && letters.length === cell.length && letters.every(fits);
}

function toEdit(person: Person, field: ExportedField, cell: string): Edits {
  if (field === 'status') return { status: person.mark === 'pending' ? undefined : person.mark };
  if (field === 'neighbourhoods') return { neighbourhoods: cell ? person.choices.neighbourhoods : [] };
  if (field === 'topics' || field === 'frequency') return { [field]: person.choices[field] };
  // A typo must not remove a working address.
  if (field === 'email')
    return { email: person.unusableEmail ? undefined : person.email, unusableEmail: person.unusableEmail };
  if (field === 'phone' && cell) return { phone: person.phone ?? undefined };
  return { [field]: contactDetails.shape[field].safeParse(cell).data };
}

/** From the site's own export: only the cells that were edited. `clashes` have changed on the site too. */
export function listExportEdits(person: Person, resident: SubscriberRow) {
  const edits: Edits = {};
  const clashes: { field: ExportedField; cell: string; edit: Edits }[] = [];
  for (const field of EXPORTED_FIELDS) {
    const [cell, exported] = [person.exported?.cells[field], person.exported?.hashes[field]];
    if (cell === undefined || hashCell(cell) === exported) continue;
    const stored = formatField(resident, field);
    if (hashCell(cell) === hashCell(stored) || isMangled(cell, stored)) continue;
    const edit = toEdit(person, field, cell);
    const given = Object.values<unknown>(edit).some((value) => value !== undefined);
    if (!given || formatField({ ...resident, ...edit }, field) === stored) continue;
    if (hashCell(stored) === exported || edit.status === 'unsubscribed') Object.assign(edits, edit);
    else clashes.push({ field, cell, edit });
  }
  return { edits, clashes };
}
