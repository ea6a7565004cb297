import { z } from 'zod';
import { fileText } from '../core/document-texts';
import { calendarDate, choice, defaulted, flag, text } from '../base/fields';
import { visibility } from '../core/visibility';
import { meetingTypes } from './meetings.terms';
import { approvalAnswers, importStatuses, MAX_IMPORT_PATH_LENGTH } from './minutes-imports.terms';
import type { RouteList } from '../base/route';

const meetingType = choice('Meeting type', meetingTypes);

const importLine = z.object({
  id: z.string(),
  /** Including its folders. */
  path: z.string(),
  status: choice('Status', importStatuses),
  /** Null while it is in question. */
  meetingDate: z.string().nullable(),
  meetingType: meetingType.nullable(),
  /** The dates that it could be, the likeliest first. */
  dateChoices: z.array(z.string()),
  questions: z.array(z.string()),
  /** What was assumed, or why the file is skipped. */
  notes: z.array(z.string()),
  /** Why only the board should see it. Applies unless `isReleased`. */
  heldBecause: z.string().nullable(),
  /** The file's own words that caused that. */
  heldSentences: z.array(z.string()),
  isReleased: z.boolean(),
  /** If so, it stays in question until `isMinutes` is answered. */
  mayNotBeMinutes: z.boolean(),
  isMinutes: z.boolean().optional(),
});
export type ImportLine = z.output<typeof importLine>;

const lineAnswers = z.object({
  meetingDate: defaulted(calendarDate('Meeting date')),
  meetingType: defaulted(meetingType),
  isReleased: defaulted(flag('isReleased')),
  isMinutes: defaulted(flag('isMinutes')),
  isLeftOut: defaulted(flag('isLeftOut')),
});
export type LineAnswers = z.output<typeof lineAnswers>;

/** Neither has a default: the board must say. */
export const importAnswers = z.object({
  approval: text('Approval', 50, 'Say whether these minutes were approved').pipe(
    choice('Approval', approvalAnswers),
  ),
  visibility: text('Visibility', 50, 'Say who can see these minutes').pipe(visibility),
});
export type ImportAnswers = z.output<typeof importAnswers>;

const fileFacts = z.object({ key: z.string(), size: z.int(), mimeType: z.string(), sha256: z.string() });
export type ImportedFile = z.output<typeof fileFacts>;

/** A file that was stored, or the reason that it was not. */
const arrival = z.object({ path: z.string(), file: fileFacts.optional(), problem: z.string().optional() });
export type Arrival = z.output<typeof arrival>;

const task = z.object({ id: z.string(), path: z.string(), objectPath: z.string(), isArchive: z.boolean() });
export type ImportTask = z.output<typeof task>;

const service = 'content';
const access = 'records';
const keepsCache = true;
const internal = { service, access: 'internal' } as const;

/** Each account has one review, which is empty until files are added. */
export const minutesImportRoutes = {
  'GET /api/admin/minutes-import': { service, access, response: z.array(importLine) },
  /** Imports some of what is ready. Call it again until nothing is `remaining`. */
  'POST /api/admin/minutes-import': {
    service,
    access,
    body: importAnswers,
    response: z.object({
      importId: z.string().nullable(),
      meetings: z.int(),
      documents: z.int(),
      remaining: z.int(),
    }),
  },
  'DELETE /api/admin/minutes-import': { service, access, keepsCache },
  'POST /api/admin/minutes-import/files': {
    service,
    access,
    keepsCache,
    body: z.object({
      objectPath: text('objectPath', 512),
      folder: defaulted(text('Folder', MAX_IMPORT_PATH_LENGTH)),
    }),
  },
  'PUT /api/admin/minutes-import/files/:id': { service, access, keepsCache, body: lineAnswers },
  'GET /api/admin/minutes-import/files/:id': { service: 'documents', access, stream: true },

  'GET /internal/minutes-import/files/:id': {
    ...internal,
    response: z.object({ objectPath: z.string(), originalName: z.string() }),
  },
  'POST /internal/minutes-import/claim': {
    ...internal,
    body: z.object({ jobId: z.string() }),
    response: z.array(task),
  },
  'POST /internal/minutes-import/files/:id/entries': { ...internal, body: arrival },
  'PUT /internal/minutes-import/files/:id/unpacked': {
    ...internal,
    body: z.object({ problem: z.string().optional() }),
  },
  'PUT /internal/minutes-import/files/:id/text': { ...internal, body: fileText },

  /** A finished upload of either kind. A ZIP has no `file`. */
  'GET /internal/uploads/to-import': {
    service: 'documents',
    access: 'internal',
    query: z.object({ objectPath: z.string() }),
    response: z.object({ key: z.string(), fileName: z.string(), file: fileFacts.optional() }),
  },
  'POST /internal/uploads/by-content': {
    service: 'documents',
    access: 'internal',
    body: z.object({ hashes: z.array(z.string()) }),
    response: z.array(fileFacts.pick({ key: true, sha256: true })),
  },
} as const satisfies RouteList;

export type MinutesImportEvent = 'minutes-import.read';
