import { badInput, toLocalDate, formatDate, type Election } from '@cairn/contracts';
import { refuseStale, type Writer } from '@cairn/runtime';
import { boardMembers, type BoardMemberRow } from '../../people';
import { pastTerms, type PastTermRow } from './past-terms.store';

type MemberResult = NonNullable<Election['members']>[number];
type Seat = Pick<BoardMemberRow, 'position' | 'termStart' | 'termEnd' | 'isActive'>;

const SEAT = ['position', 'termStart', 'termEnd', 'isActive'] as const;
const isSameSeat = (one: Seat, other: Seat) => SEAT.every((field) => one[field] === other[field]);

function checkDates({ heldOn, members = [], newcomers = [] }: Election) {
  if (heldOn > toLocalDate(Date.now()))
    throw badInput({ heldOn: 'Record an election once it has been held' });
  const terms = [...members.filter(({ outcome }) => outcome === 'elected'), ...newcomers];
  if (terms.some(({ termEnd }) => termEnd && termEnd <= heldOn))
    throw badInput({ heldOn: 'Each new term must end after the election date' });
}

/** The term that an election on this date already ended, if any, and the member's seat at that time. */
async function findEndedTerm({ transaction }: Writer, heldOn: string, { id, name }: BoardMemberRow) {
  const entry = await transaction({ entry: 'runtime.history' })
    .where({ 'entry.kind': boardMembers.kind, 'entry.recordId': id })
    // Joined by timestamp, since both were written together, so it works after a change of name.
    .join({ term: pastTerms.name }, (on) => on.on('term.createdAt', 'entry.at'))
    .where({ 'term.termEnd': heldOn, 'term.deletedAt': null })
    .whereRaw(`term.name in (?, entry.before ->> 'name') and entry.before is not null`, [name])
    .first<{ termId: string; seat: Seat } | undefined>('term.id as termId', 'entry.before as seat');
  return entry;
}

/** `earlier` is the seat before an election on the same date, which this one corrects. */
function findNewSeat(heldOn: string, member: Seat, earlier: Seat | undefined, result: MemberResult): Seat {
  const { outcome, termEnd = null } = result;
  const held = earlier ?? member;
  const position = result.position ?? member.position;
  if (outcome === 'leaves') return { ...held, isActive: false, termEnd: heldOn };
  if (outcome === 'elected') return { position, termStart: heldOn, termEnd, isActive: true };

  const carried = member.isActive ? member : { ...held, isActive: true, termEnd: earlier?.termEnd ?? null };
  if (position === carried.position) return carried;
  if (position === earlier?.position && carried.termEnd === earlier.termEnd) return earlier;
  // A new office in the middle of a term ends the old office too.
  const isOver = carried.termEnd !== null && carried.termEnd < heldOn;
  return { position, termStart: heldOn, termEnd: isOver ? null : carried.termEnd, isActive: true };
}

async function applyResult(writer: Writer, heldOn: string, member: BoardMemberRow, result: MemberResult) {
  if (!member.isActive && member.termEnd !== heldOn) {
    if (result.outcome !== 'leaves') refuseStale(member, result.updatedAt);
    return;
  }
  const ended = await findEndedTerm(writer, heldOn, member);
  const seat = findNewSeat(heldOn, member, ended?.seat, result);
  if (isSameSeat(seat, member)) return;
  refuseStale(member, result.updatedAt);
  if (member.termStart && member.termStart > heldOn) {
    throw badInput({
      heldOn: `${member.name}’s term began on ${formatDate(member.termStart)}, which is after the election date`,
    });
  }

  const { position, termStart, termEnd, isActive } = seat;
  await writer.update(boardMembers, {
    where: { id: member.id },
    set: { position, termStart, termEnd, isActive },
  });
  const endsTerm = !isActive || termStart === heldOn;
  if (ended && !endsTerm) await writer.remove(pastTerms, { id: ended.termId });
  // Someone who joined on this date has no earlier term.
  if (!ended && endsTerm && member.termStart !== heldOn) {
    const term: Partial<PastTermRow> = {
      name: member.name,
      position: member.position,
      termStart: member.termStart,
    };
    await writer.create(pastTerms, { ...term, termEnd: heldOn });
  }
}

/** Idempotent: an election can be submitted twice, or again with corrections. */
export async function recordElection(writer: Writer, election: Election) {
  const { heldOn, members = [], newcomers = [] } = election;
  const all = () => writer.transaction<BoardMemberRow>(boardMembers.name).whereNull('deletedAt');
  checkDates(election);
  await writer.transaction.raw('lock table ?? in exclusive mode', [boardMembers.name]);

  for (const result of members) {
    const member = await all().where({ id: result.id }).first();
    if (!member) throw badInput({ members: 'One of the members has been deleted meanwhile' });
    await applyResult(writer, heldOn, member, result);
  }
  for (const { name, position, email, termEnd } of newcomers) {
    const joined = await all().where({ name, termStart: heldOn, isActive: true }).first();
    if (joined) {
      const set = { position, email: email ?? joined.email, termEnd: termEnd ?? joined.termEnd };
      if (set.email !== joined.email || !isSameSeat({ ...joined, ...set }, joined))
        await writer.update(boardMembers, { where: { id: joined.id }, set });
      continue;
    }
    // Probably the same person, with the name corrected after a request whose response was lost.
    const duplicate =
      email &&
      (await all()
        .where({ email, termStart: heldOn, isActive: true })
        .whereNotIn(
          'name',
          newcomers.map((newcomer) => newcomer.name),
        )
        .first());
    if (duplicate)
      throw badInput({
        newcomers: `${duplicate.name} has already joined with ${email}. Keep that name here and correct it under Board, or give ${name} another email`,
      });
    const last = await all().orderBy('displayOrder', 'desc').first();
    const displayOrder = (last?.displayOrder ?? 0) + 1;
    await writer.create(boardMembers, { name, position, email, termEnd, termStart: heldOn, displayOrder });
  }
}
