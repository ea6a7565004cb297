import { downloadPath, type RedactionPlace, type RedactionPreview } from '@cairn/contracts';
import { groupBy, type Database } from '@cairn/runtime';
import { findMentions, type Kind, type Mention, type Pattern } from '../../core';
import { meetingNotes } from '../meetings/meetings.store';
import { findSuspectFiles, type SuspectFile } from './files';

const CONTEXT_LENGTH = 50;
const WINDOW = 4 * CONTEXT_LENGTH;
const SHOWN = { inPlace: 3, inAll: 20 };

/** Everything found for one record. */
export interface Place {
  id: string;
  mentions: Mention[];
  file?: SuspectFile;
}

export async function findPlaces(database: Database, kinds: Kind[], pattern: Pattern): Promise<Place[]> {
  const mentions = groupBy(await findMentions(database, kinds, pattern), ({ placeId }) => placeId);
  const files = new Map((await findSuspectFiles(database, pattern)).map((file) => [file.placeId, file]));
  return [...new Set([...mentions.keys(), ...files.keys()])].map((id) => ({
    id,
    mentions: mentions.get(id) ?? [],
    file: files.get(id),
  }));
}

export const holdsWords = ({ mentions, file }: Place) => mentions.length > 0 || file?.reason === 'words';

/** An uncheckable file is not listed if it is already board-only. */
export const isListed = (place: Place) =>
  holdsWords(place) ||
  (place.file?.document && place.file.document.visibility !== 'board' && !place.file.document.deletedAt);

export const isPersonal = ({ mentions }: Place) =>
  mentions.some(({ kind }) => kind.table.holdsPersonalDetails);

export function findMeetingId({ id, mentions: [first], file }: Place) {
  if (first?.kind.table.name === meetingNotes.name) return id;
  return (file?.document?.meetingNoteId ?? first?.row.meetingNoteId ?? null) as string | null;
}

/** Deduplicates the texts, since a series repeats them on every date. */
function listPassages({ mentions, file }: Place, pattern: Pattern) {
  const texts = [
    ...mentions.flatMap((mention) => mention.texts),
    ...(file?.pages ?? []).map(({ text }) => text),
  ];
  return [...new Set(texts)].flatMap((text) =>
    pattern.placesIn(text).map(({ 0: words, index }) => {
      // Other matches in the surrounding text are shown redacted.
      const end = index + words.length;
      const before = pattern.strike(text.slice(Math.max(0, index - WINDOW), index));
      const after = pattern.strike(text.slice(end, end + WINDOW));
      return {
        before:
          before.length > CONTEXT_LENGTH ? `…${before.slice(-CONTEXT_LENGTH).replace(/^\S* /, '')}` : before,
        words,
        after:
          after.length > CONTEXT_LENGTH ? `${after.slice(0, CONTEXT_LENGTH).replace(/ \S*$/, '')}…` : after,
      };
    }),
  );
}

function presentPlace(place: Place, pattern: Pattern): RedactionPlace {
  const { id, mentions, file } = place;
  const named = mentions.find(({ source }) => source !== 'copy');
  const passages = listPassages(place, pattern);
  return {
    id,
    kindLabel: mentions[0]?.kind.names[0] ?? (file?.document ? 'Document' : 'File waiting to be imported'),
    title: file?.title ?? named?.kind.title(named.row) ?? 'An earlier copy',
    meetingNoteId: findMeetingId(place),
    total: passages.length,
    passages: passages.slice(0, SHOWN.inPlace),
    versions: mentions.filter(({ source }) => source === 'history').length,
    file: file ? (file.reason === 'words' ? 'words' : 'unchecked') : null,
    filePath: file?.document ? downloadPath(file.objectPath) : null,
    isPersonal: isPersonal(place),
  };
}

/** A redaction cannot be undone, so the board first sees what it would take. */
export async function previewRedaction(
  database: Database,
  kinds: Kind[],
  pattern: Pattern,
): Promise<RedactionPreview> {
  const found = (await findPlaces(database, kinds, pattern)).filter(isListed);
  // Minutes come first, since that is where the board started.
  const places = found
    .map((place) => presentPlace(place, pattern))
    .sort((a, b) => Number(!a.meetingNoteId) - Number(!b.meetingNoteId));
  return {
    places,
    total: places.reduce((sum, { total }) => sum + total, 0),
    passages: places.flatMap(({ passages }) => passages).slice(0, SHOWN.inAll),
    versions: places.reduce((sum, { versions }) => sum + versions, 0),
    files: places.filter(({ file }) => file === 'words').map(({ title }) => title),
  };
}
