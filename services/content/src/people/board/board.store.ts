import {
  badInput,
  type BoardMember,
  type Direction,
  type Paging,
  type Term,
  type Viewer,
} from '@cairn/contracts';
import {
  firstOrThrow,
  paginate,
  write,
  type Caller,
  type Database,
  type StoredRow,
  type Table,
} from '@cairn/runtime';
import { createRowEdits, moveOnePlace } from '../../core';

export type BoardMemberRow = Required<Omit<BoardMember, 'canContact'>> & StoredRow;

export const boardMembers: Table<BoardMemberRow> = {
  name: 'content.board_members',
  kind: 'board-member',
  notFound: 'Board member not found',
  isPublic: (row) => row.isActive,
  personalFields: ['email', 'phone'],
};

const ORDER = '"displayOrder", lower(name), id';

export function checkTerm({ termStart, termEnd }: Partial<Term>): undefined {
  if (termStart && termEnd && termEnd < termStart) {
    throw badInput({ termEnd: 'Term end cannot be before the term start' });
  }
}

export function visibleMembers(database: Database, { audience }: Viewer) {
  const query = database<BoardMemberRow>(boardMembers.name).whereNull('deletedAt');
  return audience === 'board' ? query : query.where({ isActive: true });
}

export function createBoardStore(database: Database) {
  const visible = (viewer: Viewer, from = database) => visibleMembers(from, viewer);

  return {
    list: (caller: Caller, paging: Paging) =>
      paginate<BoardMemberRow>(visible(caller).orderByRaw(ORDER), paging),

    get: (caller: Caller, id: string) => firstOrThrow(boardMembers, visible(caller).where({ id })),

    findActive: (id: string) => visible({}).where({ id }).first(),

    ...createRowEdits(database, boardMembers, checkTerm),

    /** Renumbers everyone, because swapping two equal numbers would change nothing. */
    move: (caller: Caller, id: string, direction: Direction) =>
      write(database, caller, async (writer) => {
        await writer.transaction.raw('lock table ?? in exclusive mode', [boardMembers.name]);
        await writer.lock(boardMembers, { id });
        const members = await visible(caller, writer.transaction).orderByRaw(ORDER);

        for (const [index, member] of moveOnePlace(members, id, direction).entries()) {
          const set = { displayOrder: index + 1 };
          if (member.displayOrder !== set.displayOrder)
            await writer.update(boardMembers, { where: { id: member.id }, set });
        }
      }),
  };
}
