import { z } from 'zod';
import { visibilities } from './documents.terms';
import { calendarDate, choice, defaulted, optional, paging, stored, text } from './fields';
import { meetingTypes } from './meetings.terms';
import { redactionActions } from './minutes.terms';
import { motion } from './motions';
import type { RouteList } from './route';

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

export const newRedaction = z.object({ words, reason });
export type NewRedaction = z.output<typeof newRedaction>;

export const newFileRedaction = z.object({
  documentId: text('File', 100),
  /** A finished upload, to take the file's place. Without one the file is only removed. */
  objectPath: defaulted(text('objectPath', 512)),
  /** Who can see the replacement. As for the old file, unless given. */
  visibility: defaulted(choice('Visibility', visibilities)),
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

const redactionPreview = z.object({
  /** How many places in the minutes as they stand, and the first 20 of them with the words around. */
  total: z.int(),
  passages: z.array(z.object({ before: z.string(), words: z.string(), after: z.string() })),
  /** How many entries of history hold the words. */
  versions: z.int(),
  /** The names of attached files whose text holds them. The redaction makes these board-only. */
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
const logged = { service, response: redaction, status: 201 } as const;

export const minutesRoutes = {
  'GET /api/meeting-notes/:id/proceedings': { service, access: 'public', response: proceedings },
  'GET /api/meeting-notes/:id/pdf': { service, access: 'public', stream: true },
  /** Approved minutes that were public and no longer are. Only their date and type are told. */
  'GET /api/withdrawn-minutes': { service, access: 'public', query: paging, list: withdrawnMinutes },
  'POST /api/admin/meeting-notes/:id/amendments': {
    service,
    body: newAmendment,
    response: amendment,
    status: 201,
  },
  'POST /api/admin/meeting-notes/:id/redactions/preview': {
    service,
    body: z.object({ words }),
    response: redactionPreview,
    keepsCache: true,
  },
  'POST /api/admin/meeting-notes/:id/redactions': { ...logged, body: newRedaction },
  'POST /api/admin/meeting-notes/:id/redactions/file': { ...logged, body: newFileRedaction },
  'POST /api/admin/meeting-notes/:id/withdrawal': { ...logged, body: newWithdrawal },
} as const satisfies RouteList;

/** Its record id is the key of a file that a redaction took out. */
export type MinutesEvent = 'file.erase';
