import { frequencies, topics, preferences, type Choices, type Frequency, type Topic } from '@cairn/contracts';
import { listValues, normalizeWords } from './cells';
import type { Columns } from './headings';

const splitList = (cell: string) => cell.split(/[,;\n]/).flatMap((item) => item.trim() || []);

/** A name may itself hold a comma, so the longest run of pieces that is a known name is taken. */
function parseNeighbourhoods(cell: string, known: string[]) {
  const pieces = splitList(cell).slice(0, 200);
  const spellings = new Map(known.map((name) => [splitList(name).join().toLowerCase(), name]));
  const names: string[] = [];
  while (pieces.length > 0) {
    const spell = (length: number) => spellings.get(pieces.slice(0, length).join().toLowerCase());
    const length = [4, 3, 2].find(spell) ?? 1;
    names.push(spell(length) ?? pieces[0] ?? '');
    pieces.splice(0, length);
  }
  return preferences.shape.neighbourhoods.safeParse(names).data;
}

function parseTopics(cell: string) {
  const named = splitList(cell).map(normalizeWords);
  const all = Object.keys(topics) as Topic[];
  if (normalizeWords(cell) === 'all') return all;
  const chosen = all.filter((topic) => named.includes(topic));
  return chosen.length > 0 && chosen.length === new Set(named).size ? chosen : undefined;
}

const parseFrequency = (cell: string) =>
  (Object.keys(frequencies) as Frequency[]).find((one) =>
    [one, frequencies[one]].map(normalizeWords).includes(normalizeWords(cell)),
  );

/** Parses a row's mail preferences. `unread` lists the cells that could not be parsed. */
export function parseChoices(cells: string[], columns: Columns, neighbourhoods: string[]) {
  const unread: string[] = [];
  function read<Value>(field: keyof Choices, parse: (cell: string) => Value | undefined) {
    const [cell] = listValues(cells, columns[field]);
    const value = cell === undefined ? undefined : parse(cell);
    if (cell && !value) unread.push(cell);
    return value;
  }
  const choices: Partial<Choices> = {
    neighbourhoods: read('neighbourhoods', (cell) =>
      normalizeWords(cell) === 'all' ? [] : parseNeighbourhoods(cell, neighbourhoods),
    ),
    topics: read('topics', parseTopics),
    frequency: read('frequency', parseFrequency),
  };
  return { choices, unread };
}
