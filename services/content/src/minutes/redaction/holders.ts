import type { Motion } from '@cairn/contracts';
import type { Database } from '@cairn/runtime';
import { documents } from '../../documents/documents.store';
import { events } from '../../events/events.store';
import { meetingNotes, type MeetingRow } from '../../meetings/meetings.store';
import { motions } from '../../motions/motions.store';
import { amendments, redactions } from '../minutes.store';

export type Values = Record<string, unknown>;
type Rewrite = (text: string) => string;

interface Holder {
  table: { name: string; kind: string };
  /** The fields that people type. Ids, dates and choices are never touched. */
  fields: string[];
  /** Which rows are this meeting's, where they have no `meetingNoteId`. */
  of?: (note: MeetingRow) => { id: string | null };
}

/** Everything of one meeting that can hold someone's words. */
const HOLDERS: Holder[] = [
  {
    table: meetingNotes,
    fields: ['title', 'summary', 'content', 'duration', 'attendees', 'agendaItems', 'pdfUrl', 'recordingUrl'],
    of: ({ id }) => ({ id }),
  },
  // The notes took their agenda from there.
  { table: events, fields: ['agenda'], of: ({ eventId }) => ({ id: eventId }) },
  { table: motions, fields: ['wording', 'mover', 'seconder', 'rollCall'] },
  { table: amendments, fields: ['text', 'reason'] },
  { table: redactions, fields: ['reason'] },
  { table: documents, fields: ['originalName', 'fileName', 'description'] },
];

function rewritten(field: string, value: unknown, rewrite: Rewrite) {
  if (Array.isArray(value)) {
    return (value as NonNullable<Motion['rollCall']>).map((one) => ({ ...one, name: rewrite(one.name) }));
  }
  if (typeof value !== 'string') return value;
  const text = rewrite(value);
  // Part of an address leads nowhere.
  return field.endsWith('Url') && text !== value ? null : text;
}

/** The fields of a row, or of a snapshot of one, that the rewriting changes. */
export function changesTo(values: Values | null, { fields }: Holder, rewrite: Rewrite) {
  const changes: Values = {};
  for (const field of fields) {
    const value = rewritten(field, values?.[field], rewrite);
    if (JSON.stringify(value) !== JSON.stringify(values?.[field])) changes[field] = value;
  }
  return Object.keys(changes).length > 0 ? changes : undefined;
}

interface Version {
  id: string;
  before: Values | null;
  after: Values | null;
}

/** Each holder with its rows, those in the bin too, and their entries in history. */
export async function holdersOf(database: Database, note: MeetingRow) {
  const all = [];
  for (const holder of HOLDERS) {
    const { name, kind } = holder.table;
    const rows = await database(name)
      .where(holder.of?.(note) ?? { meetingNoteId: note.id })
      .select<(Values & { id: string })[]>();
    const versions = await database('runtime.history')
      .where({ kind })
      .whereRaw('"recordId" = any(?)', [rows.map(({ id }) => id)])
      .select<Version[]>('id', 'before', 'after');
    all.push({ ...holder, rows, versions });
  }
  return all;
}
