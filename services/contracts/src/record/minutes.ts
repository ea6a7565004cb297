import { z } from 'zod';
import { calendarDate, choice, defaulted, idList, optional, paging, stored, text } from '../base/fields';
import { visibility } from '../core/visibility';
import { meetingTypes } from './meetings.terms';
import { redactionActions } from './minutes.terms';
import { motion } from './motions';
import type { RouteList } from '../base/route';

const reason = text('Reason', 1000);

export const newAmendment = z.object({
  text: text('Amendment', 20_000),
  reason,
  /** Today, unless given. */
  amendedOn: defaulted(calendarDate('Amendment date')),
  motionId: optional(text('Motion', 100)),
});
export type NewAmendment = z.output<typeof newAmendment>;

const amendment = stored.extend({
  amendedOn: z.string(),
  text: z.string(),
  reason: z.string(),
  motionId: z.string().nullable(),
  authorName: z.string(),
});
export type Amendment = z.output<typeof amendment>;

/** One name, number or passage to a line. */
const words = text('Words', 5000, 'Enter the words to remove')
  .refine((lines) => lines.split('\n').length <= 50, 'Redact at most 50 lines at a time')
  .refine(
    (lines) => lines.split('\n').every((line) => !line.trim() || /[\p{L}\p{N}].*[\p{L}\p{N}]/u.test(line)),
    'Each line needs at least two letters or digits',
  );

export const newRedaction = z.object({
  words,
  reason,
  /** Places of the preview to leave as they are. */
  keep: idList('keep'),
  /** Personal places of the preview to redact as well. */
  include: idList('include'),
});
export type NewRedaction = z.output<typeof newRedaction>;

export const newFileRedaction = z.object({
  documentId: text('File', 100),
  /** A finished upload, to take the file's place. Without one the file is only removed. */
  objectPath: defaulted(text('objectPath', 512)),
  /** Who can see the replacement. Unless given, whoever could see the old file before any hold. */
  visibility: defaulted(visibility),
  reason,
});
export type NewFileRedaction = z.output<typeof newFileRedaction>;

export const newWithdrawal = z.object({ reason });

/** Who, when and why. It never holds what was taken out. */
const redaction = stored.extend({
  action: choice('Action', redactionActions),
  reason: z.string(),
  authorName: z.string(),
});
export type Redaction = z.output<typeof redaction>;

const passages = z.array(z.object({ before: z.string(), words: z.string(), after: z.string() }));

/** A record that holds the words, with its earlier versions and copies, or a file that may hold them. */
const redactionPlace = z.object({
  id: z.string(),
  kindLabel: z.string(),
  title: z.string(),
  /** Of the minutes that it belongs to. */
  meetingNoteId: z.string().nullable(),
  /** The number of distinct passages that currently hold the words, and the first three. */
  total: z.int(),
  passages,
  /** How many entries of its history hold them. */
  versions: z.int(),
  /** Why its file is withheld: the words are in it, or it cannot be checked. */
  file: z.enum(['words', 'unchecked']).nullable(),
  filePath: z.string().nullable(),
  /** Residents never see it, and the board needs it to reach someone. It stays unless it is in `include`. */
  isPersonal: z.boolean(),
});
export type RedactionPlace = z.output<typeof redactionPlace>;

const redactionPreview = z.object({
  places: z.array(redactionPlace),
  /** These four summarize the places: `passages` has the first 20, and `files` names those that hold the words. */
  total: z.int(),
  passages,
  versions: z.int(),
  files: z.array(z.string()),
});
export type RedactionPreview = z.output<typeof redactionPreview>;

/** What belongs to one meeting's minutes beyond their text. Each list is oldest first. */
const proceedings = z.object({
  motions: z.array(motion),
  amendments: z.array(amendment),
  redactions: z.array(redaction),
  /** Null as well while the event is deleted. */
  eventId: z.string().nullable(),
});
export type Proceedings = z.output<typeof proceedings>;

const withdrawnMinutes = z.object({
  meetingType: choice('Meeting type', meetingTypes),
  meetingDate: z.string(),
  withdrawnAt: z.string(),
});
export type WithdrawnMinutes = z.output<typeof withdrawnMinutes>;

const service = 'content';
const access = 'records';
const logged = { service, response: redaction, status: 201 } as const;

export const minutesRoutes = {
  'GET /api/meeting-notes/:id/proceedings': { service, access: 'public', response: proceedings },
  'GET /api/meeting-notes/:id/pdf': { service, access: 'public', stream: true, deadlineMs: 20_000 },
  /** Approved minutes that were public and no longer are. Only their date and type are returned. */
  'GET /api/withdrawn-minutes': { service, access: 'public', query: paging, list: withdrawnMinutes },
  'POST /api/admin/meeting-notes/:id/amendments': {
    service,
    access,
    body: newAmendment,
    response: amendment,
    status: 201,
  },
  'POST /api/admin/meeting-notes/:id/withdrawal': { ...logged, access, body: newWithdrawal },
} as const satisfies RouteList;

export const redactionRoutes = {
  'POST /api/admin/meeting-notes/:id/redactions/preview': {
    service,
    access,
    body: z.object({ words }),
    response: redactionPreview,
    keepsCache: true,
  },
  'POST /api/admin/meeting-notes/:id/redactions': { ...logged, access, body: newRedaction },
  'POST /api/admin/meeting-notes/:id/redactions/file': { ...logged, access, body: newFileRedaction },
} as const satisfies RouteList;

/** The record id of each is the key of a file affected by a redaction. */
export type MinutesEvent = 'file.erase' | 'file.check' | 'file.forget-name';
