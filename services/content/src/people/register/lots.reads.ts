import { toLocalDate, type LotFilter, type LotPerson } from '@cairn/contracts';
import { firstOrThrow, groupBy, paginate, type Database, type Query } from '@cairn/runtime';
import { whereHasWords } from '../subscribers/search-words';
import { subscribers } from '../subscribers/subscribers.table';
import { presentLot } from './lots.presenter';
import { lots, orderByNumber, ties, tiesOn, type LotRow, type TieRow } from '../lots/lots.table';
import { holdsOn, isOwnBalance } from '../lots/tie-rules';

const NAME = 'coalesce(person.name, tie."formerName")';
const SEARCHED = `concat_ws(' ', 'lot', lot.number, lot.parcel, lot.address, lot.neighbourhood, people.words)`;

const withPerson = (query: Query) =>
  query.leftJoin({ person: subscribers.name }, 'person.id', 'tie.subscriberId');

const selectPeople = (database: Database, query: Query) =>
  withPerson(query)
    .select('person.id', database.raw(`${NAME} as name`), 'person.email', 'person.address', 'person.phone')
    .select(
      'tie.role',
      'tie.signer',
      'tie.id as tieId',
      'tie.startsOn',
      'tie.endsOn',
      'tie.updatedAt',
      'tie.lotId',
    )
    .orderByRaw(`array_position('{owner,tenant,manager}', tie.role), lower(${NAME}), tie.id`) as Promise<
    (LotPerson & { lotId: string })[]
  >;

export async function listLots(database: Database, { search, neighbourhood, on, ...paging }: LotFilter) {
  const query = database({ lot: lots.name })
    .select('lot.*')
    .where({ 'lot.deletedAt': null, ...(neighbourhood && { 'lot.neighbourhood': neighbourhood }) });
  if (search) {
    const people = withPerson(tiesOn(database, on))
      .groupBy('tie.lotId')
      .select(
        'tie.lotId',
        database.raw(`string_agg(concat_ws(' ', ${NAME}, person.email, tie.signer), ' ') as words`),
      );
    void whereHasWords(query.leftJoin(people.as('people'), 'people.lotId', 'lot.id'), SEARCHED, search);
    // "12" is also in many an address and parcel number.
    void query.orderByRaw('lower(lot.number) <> lower(?)', [search.replace(/^lot\s+/i, '')]);
  }
  const { items, total } = await paginate<LotRow>(orderByNumber(query), paging);
  const holding = tiesOn(database, on).whereRaw('tie."lotId" = any(?)', [items.map(({ id }) => id)]);
  const people = groupBy(await selectPeople(database, holding), ({ lotId }) => lotId);
  return { items: items.map((row) => presentLot(row, people.get(row.id) ?? [])), total };
}

export async function getLot(database: Database, id: string) {
  const row = await firstOrThrow(lots, database(lots.name).where({ id, deletedAt: null }));
  const latestFirst = database({ tie: ties.name })
    .where({ 'tie.lotId': id })
    .orderByRaw('tie."endsOn" desc nulls first');
  const everyone = await selectPeople(database, latestFirst);
  const owning = await tiesOn(database)
    .where({ 'lot.id': id, 'tie.role': 'owner' })
    .select<TieRow[]>('tie.*');
  const today = toLocalDate(Date.now());
  return {
    ...presentLot(
      row,
      everyone.filter((tie) => holdsOn(tie, today)),
    ),
    ties: presentLot(row, everyone).people,
    isBalanceHidden: row.balance !== null && owning.some((tie) => !isOwnBalance(row, tie)),
  };
}
