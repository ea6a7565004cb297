import { ApiError, badInput, type Direction, type MotionChanges, type NewMotion } from '@cairn/contracts';
import { write, type Caller, type Database, type Table, type Writer } from '@cairn/runtime';
import { moveOnePlace, THE_SITE } from '../../core';
import { visibleProjects } from '../../publishing';
import { refuseApproved } from '../meetings/approval';
import { meetingNotes } from '../meetings/meetings.store';
import { motions, type MotionRow } from './motions.store';
import { confirmTie, countVotes } from './tally';

const MAX_PER_MEETING = 200;

interface MotionKey {
  id: string;
  meetingNoteId: string;
}

/** The driver would send a list as a Postgres array. */
const asJson = (rollCall: NewMotion['rollCall']) =>
  (rollCall && JSON.stringify(rollCall)) as unknown as MotionRow['rollCall'];

async function checkProject({ transaction }: Writer, id?: string | null) {
  if (id && !(await visibleProjects(transaction, THE_SITE).where({ id }).first('id'))) {
    throw badInput({ projectId: 'That project does not exist' });
  }
}

const inOrder = ({ transaction }: Writer, meetingNoteId: string) =>
  transaction<MotionRow>(motions.name)
    .where({ meetingNoteId })
    .whereNull('deletedAt')
    .orderBy(['position', 'id']);

/** Locks the minutes for a write. Changes to a closed session's motions do not count as public. */
async function lockMotions(writer: Writer, meetingNoteId: string): Promise<Table<MotionRow>> {
  const note = await writer.lock(meetingNotes, { id: meetingNoteId });
  refuseApproved(note);
  return { ...motions, isPublic: () => meetingNotes.isPublic(note) };
}

async function addMotion(
  writer: Writer,
  table: Table<MotionRow>,
  meetingNoteId: string,
  { isTieBroken, ...fields }: NewMotion,
) {
  await checkProject(writer, fields.projectId);
  const others = await inOrder(writer, meetingNoteId);
  if (others.length >= MAX_PER_MEETING) {
    throw new ApiError(409, `One meeting can hold at most ${MAX_PER_MEETING} motions`);
  }
  const after = await writer.create(table, {
    ...fields,
    ...countVotes(fields, fields),
    rollCall: asJson(fields.rollCall),
    meetingNoteId,
    position: (others.at(-1)?.position ?? 0) + 1,
  });
  confirmTie({ after }, isTieBroken);
  return after;
}

/** Leaves out any that the minutes already have, word for word and with the same mover. */
export async function addMotions(
  writer: Writer,
  meetingNoteId: string,
  given: NewMotion[],
  { skipsThoseThere }: { skipsThoseThere: boolean },
) {
  const table = await lockMotions(writer, meetingNoteId);
  const earlier = skipsThoseThere ? await inOrder(writer, meetingNoteId) : [];
  for (const motion of given)
    if (!earlier.some(({ wording, mover }) => wording === motion.wording && mover === motion.mover))
      await addMotion(writer, table, meetingNoteId, motion);
}

export function createMotionEdits(database: Database) {
  const withLockedNote = <Result>(
    caller: Caller,
    meetingNoteId: string,
    work: (writer: Writer, table: Table<MotionRow>) => Promise<Result>,
  ) => write(database, caller, async (writer) => work(writer, await lockMotions(writer, meetingNoteId)));

  return {
    create: (caller: Caller, meetingNoteId: string, fields: NewMotion) =>
      withLockedNote(caller, meetingNoteId, (writer, table) =>
        addMotion(writer, table, meetingNoteId, fields),
      ),

    update: (caller: Caller, where: MotionKey, { updatedAt, isTieBroken, ...changes }: MotionChanges) =>
      withLockedNote(caller, where.meetingNoteId, async (writer, table) => {
        await checkProject(writer, changes.projectId);
        const before = await writer.lock(table, where);
        const after = await writer.update(table, {
          where,
          seenAt: updatedAt,
          set: changes,
          settle: (row) => ({ ...countVotes(row, changes), rollCall: asJson(row.rollCall) }),
        });
        confirmTie({ before, after }, isTieBroken);
        return after;
      }),

    move: (caller: Caller, where: MotionKey, direction: Direction) =>
      withLockedNote(caller, where.meetingNoteId, async (writer, table) => {
        await writer.lock(table, where);
        const order = moveOnePlace(await inOrder(writer, where.meetingNoteId), where.id, direction);
        for (const [index, { id, position }] of order.entries()) {
          if (position !== index + 1)
            await writer.update(table, { where: { id }, set: { position: index + 1 } });
        }
      }),

    remove: (caller: Caller, where: MotionKey) =>
      withLockedNote(caller, where.meetingNoteId, (writer, table) => writer.remove(table, where)),
  };
}
