import { ApiError, EMAIL_TAKEN, type LotPersonInput } from '@cairn/contracts';
import { isDuplicate, type Writer } from '@cairn/runtime';
import { listLeavers } from '../subscribers/leavers';
import { createListDraft } from '../subscribers/list-draft';
import { saveDraft } from '../subscribers/save-draft';
import { subscribers, type SubscriberRow } from '../subscribers/subscribers.table';
import type { TieRow } from '../lots/lots.table';
import { rememberReplaced } from '../lots/replaced-details';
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

  function find({ id, name = null, email = null, address = null }: Person) {
    if (id) {
      const row = draft.get(id);
      if (!row) throw new ApiError(404, subscribers.notFound);
      return row;
    }
    // Never by name alone, which would give the lot to a namesake. A merge is easy, and a leak is not undone.
    return finder.find(
      { name, email, address, phone: null, propertyAddress: null },
      tiedIds.flatMap((tied) => draft.get(tied) ?? []),
    );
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
  await rememberReplaced(writer.transaction, 'subscriberId', draft.listRevisions());
  return saved;
}
