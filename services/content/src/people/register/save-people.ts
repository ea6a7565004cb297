import { ApiError, EMAIL_TAKEN, type LotPersonInput } from '@cairn/contracts';
import { isDuplicate, type Writer } from '@cairn/runtime';
import { normalizeWords } from '../subscriber-imports/cells';
import { listLeavers } from '../subscribers/leavers';
import { createListDraft } from '../subscribers/list-draft';
import { saveDraft } from '../subscribers/save-draft';
import { subscribers, type SubscriberRow } from '../subscribers/subscribers.table';
import { selectOwnerIds, type TieRow } from '../lots/lots.table';
import { createPersonFinder } from './person-finder';

/** Locks everyone whom these people may be, and whoever shares an email with one of them. */
async function lockCandidates({ transaction }: Writer, people: LotPersonInput[], tiedIds: string[]) {
  const emails = people.flatMap(({ email }) => email ?? []);
  const candidates = transaction(subscribers.name)
    .whereIn('id', [...tiedIds, ...people.flatMap(({ id }) => id ?? [])])
    .orWhereIn('email', emails)
    .orWhereRaw('lower(name) in (select lower(unnest(?::text[])))', [
      people.flatMap(({ name }) => name ?? []),
    ]);
  const rows = await transaction<SubscriberRow>(subscribers.name)
    .whereIn('id', candidates.clone().select('id'))
    .orWhereIn('email', candidates.clone().select('email'))
    .orderBy(['createdAt', 'id'])
    .forUpdate();
  return { rows, draft: createListDraft(rows, await listLeavers(transaction, emails)) };
}

/** Finds or adds each person on the residents' list. `lotTies` are those of the lot that they are joining. */
export async function savePeople<Person extends LotPersonInput>(
  writer: Writer,
  people: Person[],
  lotTies: TieRow[],
) {
  const tiedIds = lotTies.flatMap(({ subscriberId }) => subscriberId ?? []);
  const { rows, draft } = await lockCandidates(writer, people, tiedIds);
  const finder = createPersonFinder(rows, draft);
  const ownerIds = await selectOwnerIds(writer.transaction)
    .whereIn(
      'tie.subscriberId',
      rows.map(({ id }) => id),
    )
    .clear('select')
    .pluck<string[]>('subscriberId');

  function find({ id, name = null, email = null, address = null, phone = null, isNew }: Person) {
    if (id) {
      const row = draft.get(id);
      if (!row) throw new ApiError(404, subscribers.notFound);
      return row;
    }
    const contact = { name, email, address, phone, propertyAddress: null };
    const found = finder.find(
      contact,
      tiedIds.flatMap((tied) => draft.get(tied) ?? []),
    );
    if (found ?? isNew) return found;
    // A name alone identifies a neighbor who buys another lot, but not if it would hand their lots to a new email.
    const namesake = email ? undefined : finder.findNamesake(contact);
    const livesElsewhere =
      address && namesake?.address && normalizeWords(address) !== normalizeWords(namesake.address);
    return namesake && ownerIds.includes(namesake.id) && !livesElsewhere ? namesake : undefined;
  }

  const saved = people.map((person) => {
    const found = find(person);
    const { id } = finder.put(found?.id, {
      name: found?.name ?? person.name,
      email: found?.email ?? person.email,
      address: person.address ?? undefined,
      phone: person.phone ?? undefined,
    });
    tiedIds.push(id);
    return { ...person, subscriberId: id, hasAddedPerson: !found };
  });
  await saveDraft(writer, draft).catch((error: unknown) => {
    // They subscribed at this very moment.
    throw isDuplicate(error) ? new ApiError(409, `${EMAIL_TAKEN}. Please try again`) : error;
  });
  return saved;
}
