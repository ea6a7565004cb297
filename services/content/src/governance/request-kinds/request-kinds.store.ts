import { ApiError, badInput, can, OTHER_KIND, type RequestKind } from '@cairn/contracts';
import { holdLock, write, type Caller, type Database, type StoredRow, type Table } from '@cairn/runtime';
import { hasPacket } from '../../record';

export type KindRow = RequestKind & StoredRow;

export const requestKinds: Table<KindRow> = {
  name: 'content.request_kinds',
  kind: 'request-kind',
  notFound: 'Kind of request not found',
  isPublic: (row) => row.isOffered,
};

const listKinds = (database: Database) =>
  database<KindRow>(requestKinds.name).whereNull('deletedAt').orderByRaw('id = ?, position', [OTHER_KIND]);

export const offeredKinds = (database: Database) => listKinds(database).where({ isOffered: true });

/** The board handles every kind. Anyone else, only those that they have been given. */
export function handledKinds(database: Database, caller: Caller) {
  const query = listKinds(database);
  if (can(caller, 'residents')) return query;
  const id = (can(caller, 'requests') && caller.actor?.id) || '';
  return query.whereRaw('? = any("handlerIds" || "assigneeId")', [id]);
}

/** The kind of a stored request. */
export const getKind = async (database: Database, id: string) =>
  (await database<KindRow>(requestKinds.name).where({ id }).first()) as KindRow;

/** The kind that someone chose, from among those that they may. */
export async function chooseKind(among: ReturnType<typeof listKinds>, id: string) {
  const kind = await among.where({ id }).first();
  if (!kind) throw badInput({ kind: 'That is not one of the kinds of request that you can choose' });
  return kind;
}

export const offersPacket = async (database: Database, { purpose }: KindRow) =>
  purpose === 'resale' && hasPacket(database);

export const removeKind = (database: Database, caller: Caller, id: string) =>
  write(database, caller, async ({ transaction, remove }) => {
    const instead = 'To stop offering it, edit it and uncheck “Residents can choose it”.';
    if (id === OTHER_KIND)
      throw new ApiError(409, `Messages from the contact form have this kind. ${instead}`);
    await holdLock(transaction, 'requests');
    if (await transaction('content.requests').where({ kindId: id }).first('id'))
      throw new ApiError(409, `There are requests of this kind. ${instead}`);
    await remove(requestKinds, { id });
  });
