import { badInput, dayOf, formatDate, type Election } from '@cairn/contracts';
import type { Writer } from '@cairn/runtime';
import { boardMembers, type BoardMemberRow } from '../board/board.store';
import { pastTerms } from './past-terms.store';

type Sitting = NonNullable<Election['members']>[number];

function checkDates({ heldOn, members = [], newcomers = [] }: Election) {
  if (heldOn > dayOf(Date.now())) throw badInput({ heldOn: 'Record an election once it has been held' });
  const terms = [...members.filter(({ outcome }) => outcome === 'elected'), ...newcomers];
  if (terms.some(({ termEnd }) => termEnd && termEnd <= heldOn))
    throw badInput({ heldOn: 'Each new term must end after the election date' });
}

async function settle(
  writer: Writer,
  heldOn: string,
  member: BoardMemberRow,
  { outcome, position, termEnd = null }: Sitting,
) {
  const change = (set: Partial<BoardMemberRow>) =>
    writer.update(boardMembers, { where: { id: member.id }, set });
  const isSettled = !member.isActive || (outcome === 'elected' && member.termStart === heldOn);
  if (isSettled) return;
  if (outcome === 'stays' && (position ?? member.position) === member.position) return;
  if (member.termStart && member.termStart > heldOn) {
    throw badInput({
      heldOn: `${member.name}’s term began on ${formatDate(member.termStart)}, which is after the election date`,
    });
  }

  // A new office in the middle of a term ends the old office too.
  await writer.create(pastTerms, {
    name: member.name,
    position: member.position,
    termStart: member.termStart,
    termEnd: heldOn,
  });
  if (outcome === 'leaves') await change({ isActive: false, termEnd: heldOn });
  else if (outcome === 'elected') await change({ position, termStart: heldOn, termEnd });
  else
    await change({
      position,
      termStart: heldOn,
      termEnd: member.termEnd && member.termEnd >= heldOn ? member.termEnd : null,
    });
}

/** Each step first looks whether it has been done, so the same election can be sent twice. */
export async function recordElection(writer: Writer, election: Election) {
  const { heldOn, members = [], newcomers = [] } = election;
  const all = () => writer.transaction<BoardMemberRow>(boardMembers.name).whereNull('deletedAt');
  checkDates(election);
  await writer.transaction.raw('lock table ?? in exclusive mode', [boardMembers.name]);

  for (const sitting of members) {
    const member = await all().where({ id: sitting.id }).first();
    if (!member) throw badInput({ members: 'One of the members has been deleted meanwhile' });
    await settle(writer, heldOn, member, sitting);
  }
  for (const person of newcomers) {
    if (await all().where({ name: person.name, termStart: heldOn, isActive: true }).first()) continue;
    const last = await all().orderBy('displayOrder', 'desc').first();
    await writer.create(boardMembers, {
      ...person,
      termStart: heldOn,
      displayOrder: (last?.displayOrder ?? 0) + 1,
    });
  }
}
