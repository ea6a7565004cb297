import {
  addDays,
  ApiError,
  toLocalDate,
  findDocumentExtension,
  formatDate,
  GOVERNING_KINDS,
  safeFileName,
  type LibraryEntry,
  type Packet,
  type PacketItem,
  type Viewer,
} from '@cairn/contracts';
import type { Database } from '@cairn/runtime';
import { getSettings, loadAttachments, type DocumentRow } from '../../core';
import { meetingDocuments } from '../meetings/meetings.documents';
import { visibleMeetings, type MeetingRow } from '../meetings/meetings.store';
import { presentOwnEntry } from './library.presenter';
import { createLibraryStore } from './library.store';

// The packet has only public documents, whoever asks, because the board gives it to outsiders.
const VISITOR = {};
const MAX_MEETINGS = 100;
const MAX_BYTES = 1024 ** 3;

type PacketFile = Omit<PacketItem, 'path'> & { folder: string; name: string; ending: string; size: number };

export async function governingDocuments(database: Database, viewer: Viewer) {
  const all = await createLibraryStore(database).all(viewer);
  return GOVERNING_KINDS.flatMap((kind) => all.filter(({ category }) => category === kind))
    .map((row) => presentOwnEntry(row, all))
    .filter(({ standing }) => standing === 'in-force');
}

export const lastYearsMinutes = (database: Database) =>
  visibleMeetings(database, VISITOR)
    .where({ state: 'approved' })
    .where('meetingDate', '>=', addDays(toLocalDate(Date.now()), -366));

export const hasPacket = async (database: Database) =>
  (await governingDocuments(database, VISITOR)).length > 0 ||
  Boolean(await lastYearsMinutes(database).first());

const toStoredFile = ({ objectPath, originalName, fileSize }: LibraryEntry | DocumentRow) => ({
  source: { objectPath },
  ending: findDocumentExtension(originalName) ?? 'bin',
  size: fileSize,
});

function listMinutesFiles(note: MeetingRow, attached: DocumentRow[], isAmended: boolean): PacketFile[] {
  const about = {
    folder: 'Approved minutes',
    name: `${note.meetingDate} ${note.title}`,
    date: note.meetingDate,
  };
  const filed = attached.filter(({ category }) => category === 'minutes');
  // With no typed text and no file marked as minutes, the minutes must be among the other attachments.
  const files = filed.length > 0 || note.content ? filed : attached;
  const typed = { ...about, source: { meetingId: note.id }, ending: 'pdf', size: 0 };
  // A file cannot show the amendments that came after it.
  const needsTyped = filed.length === 0 || isAmended;
  return [...files.map((file) => ({ ...about, ...toStoredFile(file) })), ...(needsTyped ? [typed] : [])];
}

async function listMinutes(database: Database) {
  const notes = await lastYearsMinutes(database)
    .orderByRaw('"meetingDate" desc, id')
    .limit(MAX_MEETINGS)
    .select<MeetingRow[]>();
  const attachedTo = await loadAttachments(database, VISITOR, meetingDocuments, notes);
  const amended = await database('content.amendments')
    .whereNull('deletedAt')
    .pluck<string[]>('meetingNoteId');
  return notes.flatMap((note) => listMinutesFiles(note, attachedTo(note), amended.includes(note.id)));
}

function assignPaths(wanted: PacketFile[]) {
  const items: PacketItem[] = [];
  const leftOut: string[] = [];
  const taken = new Set<string>();
  let bytes = 0;
  for (const { folder, name, ending, size, date, source } of wanted) {
    let path = `${folder}/${safeFileName(name)}.${ending}`;
    for (let copy = 2; taken.has(path.toLowerCase()); copy += 1)
      path = `${folder}/${safeFileName(name)} (${copy}).${ending}`;
    taken.add(path.toLowerCase());
    if (bytes + size > MAX_BYTES) leftOut.push(path);
    else {
      bytes += size;
      items.push({ path, date, source });
    }
  }
  return { items, leftOut };
}

const section = (heading: string, lines: string[]) =>
  lines.length > 0 ? ['', heading, ...lines.map((line) => `  ${line}`)] : [];

export async function planPacket(database: Database): Promise<Packet> {
  const [governing, minutes, { name }] = await Promise.all([
    governingDocuments(database, VISITOR),
    listMinutes(database),
    getSettings(database),
  ]);
  const { items, leftOut } = assignPaths([
    ...governing.map((entry) => ({
      ...toStoredFile(entry),
      folder: 'Governing documents',
      name: `${entry.date} ${entry.title}`,
      date: entry.date,
    })),
    ...minutes,
  ]);
  if (items.length === 0) throw new ApiError(404, 'There are no governing documents or approved minutes yet');

  const today = toLocalDate(Date.now());
  const changes = governing.flatMap(({ title, nextVersion }) =>
    nextVersion ? [`${title}: a new version takes effect on ${formatDate(nextVersion.date)}`] : [],
  );
  const readMe = [
    name,
    `The governing documents in force on ${formatDate(today)}, and the approved minutes of the year before.`,
    ...section(
      'In this packet',
      items.map(({ path }) => path),
    ),
    ...section('About to change (see Documents on the website)', changes),
    ...section('Left out for their size (see Documents on the website)', leftOut),
    '',
  ];
  return {
    fileName: `${safeFileName(name)} - buyer's packet ${today}.zip`,
    readMe: readMe.join('\r\n'),
    madeOn: today,
    items,
  };
}
