import { badInput, isApiError, namedPerson, parseInput } from '@cairn/contracts';

const PARTS = ['id', 'name', 'email', 'address', 'signer'] as const;
export const PLACES = [0, 1, 2, 3, 4, 5] as const;
export type Place = (typeof PLACES)[number];
export type PersonField = `${(typeof PARTS)[number]}${Place}`;

/** A form holds only text, so each of its people has fields such as `name0`. */
export const NO_PEOPLE = Object.fromEntries(
  PLACES.flatMap((index) => PARTS.map((part) => [`${part}${index}`, ''])),
) as Values;

type Values = Record<PersonField, string>;

export const isFilled = (values: Values, index: Place) =>
  PARTS.some((part) => values[`${part}${index}`]?.trim());

export function parsePerson(values: Values, index: Place) {
  const { id, signer, ...typed } = Object.fromEntries(PARTS.map((part) => [part, values[`${part}${index}`]]));
  try {
    return parseInput(namedPerson, id ? { id, signer } : { ...typed, signer });
  } catch (error) {
    if (!isApiError(error) || !error.fields) throw error;
    throw badInput(
      Object.fromEntries(Object.entries(error.fields).map(([part, problem]) => [`${part}${index}`, problem])),
    );
  }
}
