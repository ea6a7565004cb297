import { ApiError, type AlertDoor, type DoorFilter } from '@cairn/contracts';
import { firstOrThrow, inBatches, write, type Database, type SignedInCaller } from '@cairn/runtime';
import { listDoors, listMailings } from '../../people';
import { selectLastSent } from '../announcements/alert-updates';
import { announcements, visibleAnnouncements } from '../announcements/announcements.store';

const DOORS = 'content.alert_doors';
type DoorRow = Pick<AlertDoor, 'team' | 'tickedAt' | 'tickedBy'> & { doorId: string };

const findAlert = (database: Database, caller: SignedInCaller, id: string) =>
  firstOrThrow(announcements, visibleAnnouncements(database, caller, 'all').where({ id }));

/** The newest message that was sent. An earlier one that got through, or an earlier knock, did not give its news. */
async function findLastMessage(database: Database, id: string) {
  const update = await selectLastSent(database, id).where({ isAllClear: false }).first();
  const mailing = update && (await listMailings(database, 'alert-update', update.id).first());
  return mailing ?? { recordId: id, createdAt: new Date(0).toISOString() };
}

/** Worked out on each read, from the deliveries as they stand. Only the teams and the check marks are stored. */
export async function listUnreached(
  database: Database,
  caller: SignedInCaller,
  id: string,
  { by }: DoorFilter,
) {
  const alert = await findAlert(database, caller, id);
  const message = await findLastMessage(database, id);
  const all = await listDoors(database, alert, message.recordId, { by });
  const rows = await database(DOORS).where({ announcementId: id }).select<DoorRow[]>();
  const stored = new Map(rows.map((row) => [row.doorId, row]));

  // A door that joins the list after the split, as after a bounce, goes to the team that has the door before it.
  let team = rows.some((row) => row.team) ? 1 : null;
  const doors = all.flatMap(({ isReached, ...door }): AlertDoor[] => {
    const { team: own, tickedAt = null, tickedBy = null } = stored.get(door.id) ?? {};
    team = own ?? team;
    const isCurrent = tickedAt && tickedAt >= message.createdAt;
    return isReached ? [] : [{ ...door, team, tickedBy, tickedAt: isCurrent ? tickedAt : null }];
  });
  return { total: all.length, doors };
}

/** Of two who check off one door, the first is kept. */
export const tickDoor = (
  database: Database,
  caller: SignedInCaller,
  id: string,
  doorId: string,
  isTicked: boolean,
) =>
  write(database, caller, async ({ transaction }) => {
    await findAlert(transaction, caller, id);
    const isIn = (table: string) => transaction(table).where({ id: doorId }).first<object | undefined>('id');
    if (!(await isIn('content.lots')) && !(await isIn('content.subscribers')))
      throw new ApiError(404, 'That door is not on the list');
    const { firstName, lastName } = caller.actor;
    const tick = {
      tickedAt: isTicked ? transaction.fn.now() : null,
      tickedBy: isTicked ? `${firstName} ${lastName}` : null,
    };
    const { createdAt } = await findLastMessage(transaction, id);
    await transaction(DOORS)
      .insert({ announcementId: id, doorId, ...tick })
      .onConflict(['announcementId', 'doorId'])
      .merge()
      .whereRaw('coalesce(alert_doors."tickedAt" < ?, true) = ?', [createdAt, isTicked]);
  });

/** Each team gets a run of neighbors, which stays its own however the list changes. One team undoes the split. */
export const splitDoors = (
  database: Database,
  caller: SignedInCaller,
  id: string,
  { teams, by }: DoorFilter & { teams: number },
) =>
  write(database, caller, async ({ transaction }) => {
    await visibleAnnouncements(transaction, caller, 'all').where({ id }).forNoKeyUpdate();
    const open = (await listUnreached(transaction, caller, id, { by })).doors.filter(
      ({ tickedAt }) => !tickedAt,
    );
    await transaction(DOORS).where({ announcementId: id }).update({ team: null });
    const count = Math.min(teams, open.length);
    const rows = open.map((door, index) => ({
      announcementId: id,
      doorId: door.id,
      team: Math.floor((index * count) / open.length) + 1,
    }));
    await inBatches(count > 1 ? rows : [], (batch) =>
      transaction(DOORS).insert(batch).onConflict(['announcementId', 'doorId']).merge(),
    );
  });
