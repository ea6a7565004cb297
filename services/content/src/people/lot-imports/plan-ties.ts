import { formatDate, lotRoles, toLocalDate, type LotRole } from '@cairn/contracts';
import type { Revision } from '@cairn/runtime';
import type { TieRow } from '../lots/lots.table';
import { buildTie, findLastChange, holdsOn, isSameTie, planSale, revise } from '../lots/tie-rules';
import { isLikelyVariant, isSameOwner, namesOwner } from '../register/names';
import type { Questions } from '../subscriber-imports/questions';
import { hashCell } from '../subscribers/export';
import type { ListDraft } from '../subscribers/list-draft';
import type { SubscriberRow } from '../subscribers/subscribers.table';
import type { FieldChanges, PeoplePlanner } from './plan-people';
import type { RosterLot } from './read-roster';
import type { RosterPerson } from './roster-people';
import { quote } from './values';

interface TieContext {
  lotNumber: string;
  draft: ListDraft;
  planner: PeoplePlanner;
  ask: Questions;
  note: (reason: string) => void;
}

const NEW_OWNERS = 'Some lots have other owners in the file than in the register. Which is right?';
const SAME_DAY = 'Some new owners in the file have the same first day as the owners whom they replace. Why?';

/** The day on which the newcomers take over, or undefined if the register's owners stay. */
function dateSale(
  stored: TieRow[],
  newcomers: RosterPerson[],
  isReturning: boolean,
  { ask, note }: TieContext,
) {
  const today = toLocalDate(Date.now());
  const stated = newcomers
    .flatMap(({ startsOn }) => startsOn ?? [])
    .sort()
    .at(-1);
  const last = findLastChange(stored) ?? '';
  if (last > (stated ?? today) || (isReturning && (stated ?? '') <= last)) {
    note(
      `The file seems older than this lot’s change of owner on ${formatDate(last)}, so its owners stay as they are`,
    );
    return undefined;
  }
  const answer = ask.choose('owners', NEW_OWNERS, {
    file: 'The file: record the changes of owner',
    list: 'The register: keep its owners',
  });
  if (answer === 'list')
    return void note('The file has other owners for this lot. You chose to keep the register’s');
  // A buyer who is typed over the seller in an export has the seller's date.
  const isRedated =
    stated === last &&
    last < today &&
    ask.choose('sameDay', SAME_DAY, {
      sale: 'They are buyers: record the sales as of today',
      correction: 'The register was wrong: they have owned since that date',
    }) !== 'correction';
  return isRedated ? today : (stated ?? today);
}

/** Asks about each name that may be another form of one that the lot has. Returns the people with no answer. */
function askAboutVariants(
  people: RosterPerson[],
  tied: SubscriberRow[],
  matches: Map<RosterPerson, SubscriberRow[]>,
  { lotNumber, ask, note }: TieContext,
) {
  const means = (person: RosterPerson, { id }: SubscriberRow) =>
    matches.get(person)?.some((row) => row.id === id);
  const unanswered: RosterPerson[] = [];
  for (const person of people) {
    if (tied.some((row) => means(person, row))) continue;
    const alike = [...new Set(tied)].filter(
      (row) =>
        (isLikelyVariant(row.name, person.name) || (row.email && row.email === person.email)) &&
        !people.some((other) => means(other, row)),
    );
    for (const row of alike) {
      const [theirs, ours] = [quote(person.name ?? ''), quote(row.name ?? '')];
      const answer = ask.choose(
        `same${hashCell(`${lotNumber}|${person.name}|${row.id}`)}`,
        `Lot ${lotNumber} has ${ours}, and row ${person.row} has ${theirs}. Are they the same?`,
        {
          same: 'Yes, they are the same',
          other: person.role === 'owner' ? 'No, this is another owner' : 'No, this is someone else',
        },
      );
      if (answer === 'other') continue;
      if (answer === 'same') matches.set(person, [row]);
      else {
        unanswered.push(person);
        note(`${theirs} may be ${ours}, and is left out until you say whether they are the same`);
      }
      break;
    }
  }
  return unanswered;
}

/** Drafts one lot's people. Only a new owner's arrival ends a tie, since a file may leave people out. */
export function planTies(lotId: string, lot: RosterLot, stored: TieRow[], context: TieContext) {
  const { draft, planner, note } = context;
  const today = toLocalDate(Date.now());
  const listPeople = (all: TieRow[]) =>
    all.flatMap(({ subscriberId }) => draft.get(subscriberId ?? '') ?? []);
  const isOwning = ({ role, endsOn }: Pick<TieRow, 'role' | 'endsOn'>) =>
    role === 'owner' && (endsOn === null || endsOn > today);
  const owned = stored.filter(({ role }) => role === 'owner');
  const owners = listPeople(owned.filter(isOwning));
  const tied = [...owners, ...listPeople(stored)];
  const people = lot.people.map((person) => planner.update(person, tied));
  const matches = planner.matchOnLot(people, tied, owners);
  const unanswered = askAboutVariants(people, tied, matches, context);
  const listIds = (person: RosterPerson) => matches.get(person)?.map(({ id }) => id) ?? [];
  const listed = people.filter(isOwning);
  const newcomers = listed.filter((person) => !owners.some(({ id }) => listIds(person).includes(id)));
  const wasOwner = (person: RosterPerson) =>
    owned.some(({ subscriberId, formerName }) =>
      formerName
        ? isSameOwner(formerName, person.name) || isLikelyVariant(formerName, person.name)
        : listIds(person).includes(subscriberId ?? ''),
    );
  const isChange = owned.length > 0 && newcomers.length > 0;
  const on =
    isChange && !unanswered.some(isOwning)
      ? dateSale(stored, newcomers, newcomers.some(wasOwner), context)
      : undefined;

  const missing = listPeople(owned.filter((tie) => holdsOn(tie, today))).filter(
    ({ id }) => !listed.some((person) => listIds(person).includes(id)),
  );
  if (!isChange && listed.length > 0)
    for (const { name } of missing)
      note(`${quote(name ?? '')} is not in the file, and stays an owner. If they sold, record the sale`);

  const details: FieldChanges = [];
  const wanted: TieRow[] = [];
  for (const person of people) {
    if (unanswered.includes(person) || (isChange && !on && newcomers.includes(person))) continue;
    const joinedIds = wanted.flatMap(({ subscriberId }) => subscriberId ?? []);
    const found = matches.get(person) ?? [planner.find(person, joinedIds)];
    for (const row of found) {
      const hasOtherName = row && !isSameOwner(row.name, person.name);
      const isOneOfSeveral = hasOtherName && namesOwner(person.name, row.name);
      if (hasOtherName) note(`${quote(person.name ?? '')} is taken to mean ${row.name}`);
      const { id, isNew, fields } = isOneOfSeveral
        ? { id: row.id, isNew: false, fields: [] }
        : planner.put(person, row?.id);
      details.push(...fields);
      wanted.push(buildTie(lotId, { ...person, subscriberId: id, hasAddedPerson: isNew }));
    }
  }

  const saved = new Map<string, Revision<TieRow>>();
  if (on) {
    const sale = planSale(lotId, stored, on, wanted.filter(isOwning));
    // Nothing is erased, so that an undo can put it back.
    for (const revision of [...sale.saved, ...sale.erased.map((tie) => revise(tie, { endsOn: on }))])
      saved.set(revision.after.id, revision);
  }
  const listAll = () => [
    ...stored.filter(({ id }) => !saved.has(id)),
    ...[...saved.values()].map(({ after }) => after),
  ];
  for (const tie of wanted) {
    const isDeleted = stored.some(({ subscriberId, endsOn }) => !subscriberId && endsOn === tie.endsOn);
    const same = listAll().find(
      (other) =>
        isSameTie(other, tie) ||
        (other.subscriberId === tie.subscriberId &&
          other.role === tie.role &&
          (isOwning(tie) || other.endsOn === tie.endsOn)),
    );
    if (!same && !isDeleted) saved.set(tie.id, { after: tie });
    else if (same && tie.signer && tie.signer !== same.signer && !saved.has(same.id))
      saved.set(same.id, revise(same, { signer: tie.signer }));
  }
  return {
    revisions: [...saved.values()],
    isSale: Boolean(on),
    fields: [...describeTies(stored, listAll(), draft, on), ...details],
  };
}

function describeTies(before: TieRow[], after: TieRow[], draft: ListDraft, on?: string): FieldChanges {
  const day = [toLocalDate(Date.now()), on ?? ''].sort()[1] ?? '';
  const describe = (all: TieRow[]) =>
    all
      .map(({ subscriberId, formerName, signer }) => {
        const { name, email } = draft.get(subscriberId ?? '') ?? {};
        return (name ?? email ?? formerName ?? '') + (signer ? ` (${signer} signs)` : '');
      })
      .sort()
      .join('; ') || null;
  const isAdded = (tie: TieRow) => !before.some(({ id }) => id === tie.id);
  return [
    ...(Object.keys(lotRoles) as LotRole[]).map((role) => {
      const [from = null, to = null] = [before, after].map((all) =>
        describe(all.filter((tie) => tie.role === role && holdsOn(tie, day))),
      );
      return { label: lotRoles[role], from, to };
    }),
    { label: 'Date of the change', from: null, to: on ? formatDate(on) : null },
    {
      label: 'Past or still to come',
      from: null,
      to: describe(after.filter((tie) => isAdded(tie) && !holdsOn(tie, day))),
    },
  ].filter(({ from, to }) => from !== to);
}
