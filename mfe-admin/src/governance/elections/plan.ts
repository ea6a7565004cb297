import {
  badInput,
  toLocalDate,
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
import { toWinnerValues, type Winners } from './winners';

const MAX_NEWCOMERS = 15;
const NEWCOMER = {
  firstName: '',
  lastName: '',
  email: '',
  position: '',
  termEnd: '',
  invite: 'yes',
  access: 'board',
};

/** Forms hold flat text, so a person's field is named like "position:3". */
export type Values = Record<string, string>;

export interface Roster {
  members: BoardMember[];
  /** Excludes the signed-in user, who cannot remove their own account. */
  accounts: User[];
  /** Anyone else records the election, and leaves invitations and removals to an administrator. */
  isAdmin: boolean;
  /** Set when the page was opened from a vote. */
  winners?: Winners;
}

const toFieldEntries = (who: string | number, fields: Values) =>
  Object.entries(fields).map(([name, value]) => [`${name}:${who}`, value] as const);
const rows = (count: number) => Array.from({ length: Math.min(count, MAX_NEWCOMERS) }, (_, index) => index);

/** Includes those who left on the election date, so that the election can be corrected. */
export const listSittingMembers = ({ members }: Roster, { heldOn }: Values) =>
  members.filter(({ isActive, termEnd }) => isActive || termEnd === heldOn);
export const newcomerRows = (values: Values) => rows(Number(values.newcomers));
export const canAddNewcomer = (values: Values) => Number(values.newcomers) < MAX_NEWCOMERS;

export function toFormValues(roster: Roster): Values {
  const { winners } = roster;
  return Object.fromEntries<string>([
    ['heldOn', toLocalDate(Date.now())],
    ['newcomers', '0'],
    ...roster.members.flatMap(({ id, position, isActive }) =>
      toFieldEntries(id, { outcome: isActive ? 'stays' : 'leaves', position, termEnd: '' }),
    ),
    ...rows(MAX_NEWCOMERS).flatMap((row) =>
      toFieldEntries(row, { ...NEWCOMER, invite: roster.isAdmin ? 'yes' : '' }),
    ),
    ...roster.accounts.flatMap(({ id }) => toFieldEntries(id, { remove: '' })),
    ...Object.entries(
      winners ? toWinnerValues(winners, listSittingMembers(roster, { heldOn: winners.heldOn })) : {},
    ),
  ]);
}

/** The board's list often has another address for someone than the one they sign in with. */
export const findAccounts = ({ accounts }: Roster, { name, email }: BoardMember) =>
  accounts.filter((account) => account.email === email || fullName(account) === name);

function listNewcomers(values: Values) {
  const typed = newcomerRows(values).map((row) => {
    const { firstName, lastName, ...rest } = Object.fromEntries(
      Object.keys(NEWCOMER).map((name) => [name, values[`${name}:${row}`]?.trim()]),
    ) as typeof NEWCOMER;
    return { row, firstName, lastName, name: `${firstName} ${lastName}`.trim(), ...rest };
  });
  return typed.filter(({ name, email, position }) => name || email || position);
}

/** Validates one person, and reports errors on that person's fields. */
function parseAs<Schema extends z.ZodType>(schema: Schema, who: string | number, input: object) {
  try {
    return parseInput(schema, input);
  } catch (error) {
    if (!isApiError(error)) throw error;
    const { name, ...fields } = error.fields ?? {};
    throw badInput(Object.fromEntries(toFieldEntries(who, { ...(name && { firstName: name }), ...fields })));
  }
}

export function toPlan(values: Values, roster: Roster) {
  const newcomers = listNewcomers(values);
  return {
    heldOn: values.heldOn,
    members: listSittingMembers(roster, values).map(({ id, updatedAt }) =>
      parseAs(sittingMember, id, {
        id,
        updatedAt,
        outcome: values[`outcome:${id}`],
        position: values[`position:${id}`],
        termEnd: values[`termEnd:${id}`],
      }),
    ),
    newcomers: newcomers.map((person) => parseAs(newcomer, person.row, person)),
    invitations: newcomers
      .filter(({ invite, email }) => invite && email)
      .map((person) => parseAs(newPerson, person.row, person)),
    removals: roster.accounts.filter(({ id }) => values[`remove:${id}`]).map(({ id }) => id),
  };
}

/** What saving will do, a sentence for each person. */
export function describeOutcomes(values: Values, roster: Roster) {
  const until = (date?: string) => (date && /^\d{4}-/.test(date) ? `, until ${formatDate(date)}` : '');
  const ofMembers = listSittingMembers(roster, values).map(({ id, name, position, isActive }) => {
    const [outcome, office] = [values[`outcome:${id}`], values[`position:${id}`]?.trim()];
    if (outcome === 'leaves')
      return isActive ? `${name} leaves the board, and goes on record as ${position}.` : '';
    if (outcome === 'elected')
      return `${name} begins a new term as ${office ?? position}${until(values[`termEnd:${id}`])}.`;
    if (!isActive) return `${name} stays on the board after all, as ${office ?? position}.`;
    return office && office !== position ? `${name} becomes ${office}.` : '';
  });
  return [
    ...ofMembers,
    ...listNewcomers(values).map(
      ({ name, position, termEnd, invite, email }) =>
        `${name || 'Someone'} joins${position && ` as ${position}`}${until(termEnd)}${invite && email ? `, and is invited at ${email}` : ''}.`,
    ),
    ...roster.accounts.map((account) =>
      values[`remove:${account.id}`] ? `${fullName(account)}’s account is removed for good.` : '',
    ),
  ].filter(Boolean);
}
