import { ApiError, type ImportAnswers, type ImportLine } from '@cairn/contracts';
import { holdLock, type Caller, type Database, type Writer } from '@cairn/runtime';
import { documents } from '../documents/documents.store';
import { meetingNotes } from '../meetings/meetings.store';
import { fileMeeting, type PlannedMeeting } from './file-meeting';
import { plan, sameMeetingAs, type Candidate, type KnownMeeting } from './plan';

/** Every stored file that has one of these hashes. Only `documents` knows. */
export type FindCopies = (hashes: string[]) => PromiseLike<{ key: string; sha256: string }[]>;

const liveMeetings = (database: Database) => database(meetingNotes.name).whereNull('deletedAt');
const liveDocuments = (database: Database) => database(documents.name).whereNull('deletedAt');

/** Those that a meeting has already, however they got there. */
export async function hashesOnSite(database: Database, findCopies: FindCopies, hashes: string[]) {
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

/** A line for each file, and the meetings that those which are ready make. */
export async function preview(database: Database, findCopies: FindCopies, candidates: Candidate[]) {
  const hashes = candidates.flatMap(({ file }) => file?.sha256 ?? []);
  const known = await knownMeetings(database);
  const lines = plan(candidates, {
    hashes: await hashesOnSite(database, findCopies, hashes),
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
  /** It stops at the first meeting that takes it past this many files. */
  enough?: number;
}

/** The page and the command both end here. Imports take turns, so two at once add nothing twice. */
export async function importReady(
  writer: Writer,
  candidates: Candidate[],
  { caller, findCopies, answers, enough = Infinity }: Import,
) {
  await holdLock(writer.transaction, 'importing minutes');
  const { lines, meetings } = await preview(writer.transaction, findCopies, candidates);
  if (lines.some(({ status }) => status === 'waiting'))
    throw new ApiError(409, 'Some files are still being read. Import once they are done');
  const filed: PlannedMeeting[] = [];
  let files = 0;
  for (const meeting of meetings) {
    if (files >= enough) break;
    await fileMeeting(writer, meeting, answers, caller.actor);
    filed.push(meeting);
    files += meeting.files.length;
  }
  return { lines, meetings: filed };
}
