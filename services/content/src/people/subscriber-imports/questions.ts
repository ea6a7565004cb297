import { ApiError, type ListReport } from '@cairn/contracts';
import { LABEL_BY_FIELD, formatField, hashCell, type ExportedField } from '../subscribers/export';
import type { SubscriberRow } from '../subscribers/subscribers.table';
import { joinFilled } from './cells';
import type { Contact } from './match-keys';
import type { Person } from './people';

type Question = ListReport['questions'][number];

const describe = ({ name, email, address, propertyAddress, phone }: Contact) =>
  joinFilled(', ', name, email, (address ?? propertyAddress)?.split('\n')[0], phone);
const quote = (value: string | null) => (value ? `“${value.replaceAll('\n', ', ')}”` : 'nothing');

const WHICH = { list: 'Keep what is on the list', file: 'Use what is in the file' };

/** Reads `a:1,b:2`. */
export const parsePairs = (pairs: string) =>
  new Map(pairs.split(',').flatMap((pair) => (pair ? [pair.split(':') as [string, string]] : [])));

/** Collects an import's questions. Each method returns the board's answer, if there is one. */
export function createQuestions(given = '') {
  const answers = parsePairs(given);
  const asked = new Map<string, Question>();

  function ask<Answer extends string>(id: string, text: string, options: Record<Answer, string>) {
    asked.set(id, { id, text, options });
    return (Object.keys(options) as Answer[]).find((option) => option === answers.get(id));
  }

  return {
    list: () => [...asked.values()],

    choose: ask,

    isSamePerson: (person: Person, resident: SubscriberRow) =>
      ask(
        `who${person.key}`,
        `Row ${person.row} has ${describe(person)}. The list has ${describe(resident)}. Are they the same person?`,
        {
          file: 'Yes, use what is in the file',
          list: 'Yes, keep what is on the list',
          new: 'No, add another person',
        },
      ),

    addDeleted: (person: Person) =>
      ask(
        `deleted${person.key}`,
        `Row ${person.row} has ${describe(person)}, who was deleted after this file was exported. Add them again?`,
        { list: 'No, leave them out', file: 'Yes, add them again' },
      ),

    settleClash: (person: Person, resident: SubscriberRow, field: ExportedField, cell: string) =>
      ask(
        `${field}${person.key}`,
        `${LABEL_BY_FIELD[field]} for ${resident.name ?? resident.email} was changed to ${quote(cell)} in row ${person.row}, and to ${quote(formatField(resident, field))} on the site. Which is right?`,
        WHICH,
      ),

    stopEmail: (person: Person) =>
      ask(
        `stop${person.key}`,
        `Row ${person.row} says not to email ${person.email}, but they subscribed on this site themselves. Which is right?`,
        WHICH,
      ),

    startEmail: (person: Person) =>
      ask(
        `start${person.key}`,
        `Row ${person.row} says that ${person.email} may be emailed, but the list has them as Paper only. Which is right?`,
        WHICH,
      ),

    /** A real import must not guess, since one of several sheets may be last year's. */
    whichSheet(names: string[], isDryRun: boolean) {
      const text = 'This workbook has a list on more than one sheet. Which do you want to import now?';
      const answer = ask('sheet', text, Object.fromEntries(names.entries()));
      if (answer !== undefined) return Number(answer);
      if (isDryRun) return undefined;
      throw new ApiError(400, 'This workbook has a list on more than one sheet. Choose one in the preview');
    },

    /** `key` is the same for each spelling of the name. */
    whichNeighbourhood(name: string, key: string, known: string[]) {
      const answer = ask(
        `neighborhood${hashCell(key)}`,
        `Some rows have the neighborhood ${quote(name)}, which is not in Site Settings. Which one is it?`,
        { ...Object.fromEntries(known.entries()), none: 'None of these' },
      );
      return known[Number(answer)];
    },

    /** One answer holds for every row that has the same words. */
    explainMark: (unclear: string) =>
      ask(`mark${hashCell(unclear)}`, `Some rows have ${unclear}. May those people be emailed?`, {
        subscribed: 'Yes, email them',
        'paper-only': 'No, keep them for letters and calls',
        skip: 'Leave them out',
      }),
  };
}

export type Questions = ReturnType<typeof createQuestions>;
