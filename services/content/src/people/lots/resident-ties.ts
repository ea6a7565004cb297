import { ApiError, toLocalDate, type Subscriber } from '@cairn/contracts';
import { groupBy, type Database, type Writer } from '@cairn/runtime';
import { lots, orderByNumber, ties, tiesOn, type TieRow } from './lots.table';
import { planJoin, revise } from './tie-rules';
import { saveTies } from './save-ties';

const MAX_NAMED = 5;

/** Each resident's lots today. */
export async function listResidentLots(database: Database, ids: string[]) {
  const rows = await orderByNumber(tiesOn(database))
    .whereRaw('tie."subscriberId" = any(?)', [ids])
    .select<(Subscriber['lots'][number] & { subscriberId: string })[]>(
      'lot.id',
      'lot.number',
      'tie.role',
      'tie.subscriberId',
    );
  const byResident = groupBy(rows, ({ subscriberId }) => subscriberId);
  return (id: string) => (byResident.get(id) ?? []).map(({ subscriberId, ...lot }) => lot);
}

const lockTiesOf = ({ transaction }: Writer, ids: string[]) =>
  transaction<TieRow>(ties.name).whereIn('subscriberId', ids).orderBy(['createdAt', 'id']).forUpdate();

/** Before a resident is deleted. An owner is refused, and a past owner leaves their name behind. */
export async function releaseTies(writer: Writer, id: string, name: string | null) {
  const stored = await lockTiesOf(writer, [id]);
  const today = toLocalDate(Date.now());
  const hasEnded = ({ endsOn }: TieRow) => endsOn !== null && endsOn <= today;
  const owned = stored.filter((tie) => tie.role === 'owner');
  const numbers = (await orderByNumber(writer.transaction({ lot: lots.name }))
    .whereIn(
      'id',
      owned.filter((tie) => !hasEnded(tie)).map(({ lotId }) => lotId),
    )
    .whereNull('deletedAt')
    .limit(MAX_NAMED)
    .pluck('number')) as string[];
  if (numbers.length > 0) {
    const named = `${numbers.length === 1 ? 'lot' : 'lots'} ${numbers.join(', ')}`;
    throw new ApiError(
      409,
      `They own ${named}, or are buying there. Record the sale, or take them off the lot, first`,
    );
  }
  // What has not ended is on a lot in the Trash.
  const isPast = (tie: TieRow) => tie.role === 'owner' && (tie.startsOn ?? today) <= today;
  await saveTies(writer, {
    saved: stored.filter(isPast).map((tie) =>
      revise(tie, {
        subscriberId: null,
        formerName: name,
        signer: null,
        endsOn: hasEnded(tie) ? tie.endsOn : today,
      }),
    ),
    erased: stored.filter((tie) => !isPast(tie)),
  });
}

export async function mergeTies(writer: Writer, id: string, duplicateId: string) {
  const stored = await lockTiesOf(writer, [id, duplicateId]);
  await saveTies(writer, planJoin(stored, { subscriberId: id, hasAddedPerson: false }));
}
