import { ApiError, type ImportAnswers, type ImportLine } from '@cairn/contracts';
import { holdLock, type Caller, type Database, type Writer } from '@cairn/runtime';
import { documents, recordImport, recordImportedRows, type DocumentRow } from '../../core';
import { meetingNotes, type MeetingRow } from '../meetings/meetings.store';
import { fileMeeting, type PlannedMeeting } from './file-meeting';
import { plan, sameMeetingAs, type Candidate, type KnownMeeting } from './plan';

/** Finds stored files by hash, which only the documents service can do. */
export type FindCopies = (hashes: string[]) => PromiseLike<{ key: string; sha256: string }[]>;

export const IMPORT_LOCK = 'importing minutes';

const liveMeetings = (database: Database) => database(meetingNotes.name).whereNull('deletedAt');
const liveDocuments = (database: Database) => database(documents.name).whereNull('deletedAt');

/** The hashes of files that are already attached to a meeting. */
export async function findKnownHashes(database: Database, findCopies: FindCopies, hashes: string[]) {
  const copies = hashes.length > 0 ? await findCopies(hashes) : [];
  const attached = new Set(
    await liveDocuments(database)
      .whereRaw('"objectPath" = any(?)', [copies.map(({ key }) => key)])
      .whereIn('meetingNoteId', liveMeetings(database).select('id'))
      .pluck<string[]>('objectPath'),
  );
  return new Set(copies.filter(({ key }) => attached.has(key)).map(({ sha256 }) => sha256));
}

function knownMeetings(database: Database) {
  const minutesFile = liveDocuments(database).whereRaw(
    `"meetingNoteId" = meeting_notes.id and category = 'minutes'`,
  );
  return liveMeetings(database)
    .orderBy(['createdAt', 'id'])
    .select<KnownMeeting[]>(
      ...['id', 'title', 'meetingDate', 'meetingType', 'visibility'],
      database.raw('exists ? as "hasMinutesFile"', [minutesFile]),
      database.raw('id in (select "meetingNoteId" from content.redactions) as "isRedacted"'),
    );
}

/** A report line for each file, and the meetings planned from the files that are ready. */
export async function preview(database: Database, findCopies: FindCopies, candidates: Candidate[]) {
  const hashes = candidates.flatMap(({ file }) => file?.sha256 ?? []);
  const known = await knownMeetings(database);
  const lines = plan(candidates, {
    hashes: await findKnownHashes(database, findCopies, hashes),
    meetings: known,
  });

  const meetings = new Map<string, PlannedMeeting>();
  for (const [index, { file, findings }] of candidates.entries()) {
    const line = lines[index] as ImportLine;
    const { status, meetingDate, meetingType } = line;
    if (status !== 'ready' || !file || !findings || !meetingDate || !meetingType) continue;
    const key = `${meetingDate} ${meetingType}`;
    const meeting = meetings.get(key) ?? {
      meetingDate,
      meetingType,
      known: known.find(sameMeetingAs(line)),
      files: [],
    };
    meeting.files.push({ line, file, findings });
    meetings.set(key, meeting);
  }
  return { lines, meetings: [...meetings.values()] };
}

interface Import {
  caller: Caller;
  findCopies: FindCopies;
  answers: ImportAnswers;
  /** Stops after the meeting that reaches this many files. */
  maxFiles?: number;
  /** The import that this call continues. */
  importId?: string;
}

/** Used by both the page and the command. Holds a lock, so concurrent imports add nothing twice. */
export async function importReady(
  writer: Writer,
  candidates: Candidate[],
  { caller, findCopies, answers, maxFiles = Infinity, importId: id }: Import,
) {
  await holdLock(writer.transaction, IMPORT_LOCK);
  const { lines, meetings } = await preview(writer.transaction, findCopies, candidates);
  if (lines.some(({ status }) => status === 'waiting'))
    throw new ApiError(409, 'Some files are still being read. Import once they are done');
  const filed: PlannedMeeting[] = [];
  const notes: { after: MeetingRow }[] = [];
  const files: { after: DocumentRow }[] = [];
  for (const meeting of meetings) {
    if (files.length >= maxFiles) break;
    const { made, attached } = await fileMeeting(writer, meeting, answers, caller.actor);
    filed.push(meeting);
    if (made) notes.push({ after: made });
    files.push(...attached.map((after) => ({ after })));
  }
  if (filed.length === 0) return { lines, meetings: filed, importId: null };

  const counts = { added: notes.length, changed: filed.length - notes.length };
  const importId = await recordImport(writer, caller, { id, kind: 'minutes', ...counts });
  await recordImportedRows(writer, importId, meetingNotes, notes);
  await recordImportedRows(writer, importId, documents, files);
  return { lines, meetings: filed, importId };
}
