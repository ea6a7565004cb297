import {
  badInput,
  dayOf,
  formatDate,
  fullName,
  isApiError,
  newcomer,
  newPerson,
  parseInput,
  sittingMember,
  type BoardMember,
  type User,
} from '@cairn/contracts';
import type { z } from 'zod';

const MOST_NEWCOMERS = 15;
const NEWCOMER = { firstName: '', lastName: '', email: '', position: '', termEnd: '', invite: 'yes' };
/** An account's tick follows its member until someone touches it. */
const UNTOUCHED = 'untouched';

/** Forms hold flat text, so a person's field is named like "position:3". */
export type Values = Record<string, string>;

export interface Roster {
  members: BoardMember[];
  /** Without the one who is signed in, who cannot remove their own. */
  accounts: User[];
}

const fieldsOf = (who: string | number, fields: Values) =>
  Object.entries(fields).map(([name, value]) => [`${name}:${who}`, value] as const);
const rows = (count: number) => Array.from({ length: Math.min(count, MOST_NEWCOMERS) }, (_, index) => index);

export const sitting = ({ members }: Roster) => members.filter(({ isActive }) => isActive);
export const newcomerRows = (values: Values) => rows(Number(values.newcomers));
export const canAddNewcomer = (values: Values) => Number(values.newcomers) < MOST_NEWCOMERS;

export function valuesOf(roster: Roster): Values {
  return Object.fromEntries<string>([
    ['heldOn', dayOf(Date.now())],
    ['newcomers', '0'],
    ...sitting(roster).flatMap(({ id, position }) =>
      fieldsOf(id, { outcome: 'stays', position, termEnd: '' }),
    ),
    ...rows(MOST_NEWCOMERS).flatMap((row) => fieldsOf(row, NEWCOMER)),
    ...roster.accounts.flatMap(({ id }) => fieldsOf(id, { remove: UNTOUCHED })),
  ]);
}

export function isToBeRemoved(values: Values, { members }: Roster, account: User) {
  const { id, email } = account;
  if (values[`remove:${id}`] !== UNTOUCHED) return Boolean(values[`remove:${id}`]);
  // Someone who has already left on this date is from a try that broke off.
  const isLeaving = (member: BoardMember) =>
    member.isActive ? values[`outcome:${member.id}`] === 'leaves' : member.termEnd === values.heldOn;
  // The board's list often has another address for someone than the one they sign in with.
  const isTheirs = (member: BoardMember) => member.email === email || member.name === fullName(account);
  return members.some((member) => isTheirs(member) && isLeaving(member));
}

function newcomersIn(values: Values) {
  const typed = newcomerRows(values).map((row) => {
    const { firstName, lastName, ...rest } = Object.fromEntries(
      Object.keys(NEWCOMER).map((name) => [name, values[`${name}:${row}`]?.trim()]),
    ) as typeof NEWCOMER;
    return { row, firstName, lastName, name: `${firstName} ${lastName}`.trim(), ...rest };
  });
  return typed.filter(({ name, email, position }) => name || email || position);
}

/** Checks one person, and lays any problem at their own fields. */
function parseAs<Schema extends z.ZodType>(schema: Schema, who: string | number, input: object) {
  try {
    return parseInput(schema, input);
  } catch (error) {
    if (!isApiError(error)) throw error;
    const { name, ...fields } = error.fields ?? {};
    throw badInput(Object.fromEntries(fieldsOf(who, { ...(name && { firstName: name }), ...fields })));
  }
}

export function planOf(values: Values, roster: Roster) {
  const newcomers = newcomersIn(values);
  return {
    heldOn: values.heldOn,
    members: sitting(roster).map(({ id }) =>
      parseAs(sittingMember, id, {
        id,
        outcome: values[`outcome:${id}`],
        position: values[`position:${id}`],
        termEnd: values[`termEnd:${id}`],
      }),
    ),
    newcomers: newcomers.map((person) => parseAs(newcomer, person.row, person)),
    invitations: newcomers
      .filter(({ invite, email }) => invite && email)
      .map((person) => parseAs(newPerson, person.row, person)),
    removals: roster.accounts.filter((account) => isToBeRemoved(values, roster, account)).map(({ id }) => id),
  };
}

/** What saving will do, a sentence for each person. */
export function outcomesOf(values: Values, roster: Roster) {
  const until = (date?: string) => (date && /^\d{4}-/.test(date) ? `, until ${formatDate(date)}` : '');
  const ofMembers = sitting(roster).map(({ id, name, position }) => {
    const [outcome, office] = [values[`outcome:${id}`], values[`position:${id}`]?.trim()];
    if (outcome === 'leaves') return `${name} leaves the board, and goes on record as ${position}.`;
    if (outcome === 'elected')
      return `${name} begins a new term as ${office ?? position}${until(values[`termEnd:${id}`])}.`;
    return office && office !== position ? `${name} becomes ${office}.` : '';
  });
  return [
    ...ofMembers,
    ...newcomersIn(values).map(
      ({ name, position, termEnd, invite, email }) =>
        `${name || 'Someone'} joins${position && ` as ${position}`}${until(termEnd)}${invite && email ? `, and is invited at ${email}` : ''}.`,
    ),
    ...roster.accounts.map((account) =>
      isToBeRemoved(values, roster, account) ? `${fullName(account)}’s account is removed for good.` : '',
    ),
  ].filter(Boolean);
}
