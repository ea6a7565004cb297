import { ApiError, badInput, type NewTie, type TieChanges } from '@cairn/contracts';
import { write, type Caller, type Database, type Writer } from '@cairn/runtime';
import { getLot } from './lots.reads';
import { lots, ties, type TieRow } from '../lots/lots.table';
import { lockTies, saveTies } from '../lots/save-ties';
import { savePeople } from './save-people';
import { buildTie, isSameTie } from '../lots/tie-rules';

function checkDates({ startsOn, endsOn }: TieRow) {
  if (startsOn && endsOn && endsOn < startsOn) throw badInput({ endsOn: 'Until cannot be before From' });
}

/** Someone who has that tie already is left as they are. */
export async function addTies(writer: Writer, lotId: string, people: NewTie[], stored: TieRow[] = []) {
  const added: TieRow[] = [];
  for (const person of await savePeople(writer, people, stored)) {
    const tie = buildTie(lotId, person);
    checkDates(tie);
    const same = [...stored, ...added].find((other) => isSameTie(other, tie));
    if (!same) added.push(tie);
    else if (same.endsOn !== tie.endsOn) throw overlapError();
  }
  await saveTies(writer, { saved: added.map((after) => ({ after })), erased: [] });
}

function overlapError() {
  const message = 'They already have this role on the lot for some of those days';
  return new ApiError(409, message, { startsOn: message });
}

export const createTieStore = (database: Database) => ({
  add: (caller: Caller, lotId: string, person: NewTie) =>
    write(database, caller, async (writer) => {
      await addTies(writer, lotId, [person], await lockTies(writer, lotId));
      return getLot(writer.transaction, lotId);
    }),

  update: (caller: Caller, lotId: string, id: string, { updatedAt, ...set }: TieChanges) =>
    write(database, caller, async (writer) => {
      const stored = await lockTies(writer, lotId);
      await writer.update(ties, {
        where: { id, lotId },
        seenAt: updatedAt,
        set,
        settle(after) {
          checkDates(after);
          if (stored.some((other) => isSameTie(other, after))) throw overlapError();
          if (!after.subscriberId && !after.endsOn)
            throw badInput({
              endsOn: 'Until is required, since they have been deleted from the residents’ list',
            });
          return undefined;
        },
      });
      return getLot(writer.transaction, lotId);
    }),

  erase: (caller: Caller, lotId: string, id: string) =>
    write(database, caller, async (writer) => {
      await writer.lock(lots, { id: lotId });
      await writer.erase(ties, { id, lotId });
    }),
});
