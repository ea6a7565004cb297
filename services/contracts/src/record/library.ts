import { z } from 'zod';
import { hold, release } from '../core/documents';
import {
  calendarDate,
  changesTo,
  choice,
  defaulted,
  optional,
  paging,
  stored,
  text,
  wholeNumber,
} from '../base/fields';
import { uploadAddress, uploadRequest } from '../core/files';
import { visibility } from '../core/visibility';
import { documentKinds, libraryKinds, standings } from './library.terms';
import type { RouteList } from '../base/route';

const anyKind = choice('Kind', documentKinds);

export const libraryDetails = z.object({
  title: text('Title', 255),
  kind: choice('Kind', libraryKinds),
  effectiveOn: calendarDate('Effective date'),
  description: optional(text('Description', 2000)),
  visibility: defaulted(visibility),
  /**
   * Any version of the document that this is another version of. Null makes it stand alone.
   * Further articles, bylaws or covenants must say which.
   */
  versionOf: optional(text('versionOf', 100)),
});
export type LibraryDetails = z.output<typeof libraryDetails>;

export const libraryEdit = libraryDetails.extend(release);

const libraryChanges = changesTo(libraryEdit);
export type LibraryChanges = z.output<typeof libraryChanges>;

const libraryFilter = paging.extend({
  kind: defaulted(anyKind),
  year: defaulted(wholeNumber('year', 1000, 9999)),
});
export type LibraryFilter = z.output<typeof libraryFilter>;

const version = z.object({ id: z.string(), title: z.string(), date: z.string(), objectPath: z.string() });

/** `date` is when it takes effect, or else the day of its meeting, its event or its upload. */
export const libraryEntry = version.extend({
  kind: anyKind,
  description: z.string().nullable(),
  originalName: z.string(),
  fileSize: z.int(),
  /** For an attachment, the narrower of its own and its record's. */
  visibility,
  belongsTo: z.object({ label: z.string(), title: z.string(), path: z.string() }).nullable(),
  /** These are null for an attachment. */
  standing: choice('Standing', standings).nullable(),
  /** The version that replaced this one, or will. */
  nextVersion: version.nullable(),
  /** The version in force today, if it is not this one. */
  currentVersion: version.nullable(),
});
export type LibraryEntry = z.output<typeof libraryEntry>;

const libraryDocument = libraryEntry.extend({
  ...stored.shape,
  effectiveOn: z.string(),
  /** The same for every version of one document. */
  lineage: z.string(),
  searchProblem: z.string().optional(),
  hold: hold.nullable(),
});
export type LibraryDocument = z.output<typeof libraryDocument>;

const libraryOverview = z.object({
  governing: z.array(libraryEntry),
  /** How many meetings' minutes the buyer's packet holds. */
  approvedMinutes: z.int(),
  kinds: z.array(anyKind),
  years: z.array(z.int()),
});
export type LibraryOverview = z.output<typeof libraryOverview>;

const packetItem = z.object({
  path: z.string(),
  date: z.string(),
  /** A stored file, or a meeting whose minutes are set as a PDF. */
  source: z.union([z.object({ objectPath: z.string() }), z.object({ meetingId: z.string() })]),
});
export type PacketItem = z.output<typeof packetItem>;

const packet = z.object({
  fileName: z.string(),
  readMe: z.string(),
  madeOn: z.string(),
  items: z.array(packetItem),
});
export type Packet = z.output<typeof packet>;

const service = 'content';
const access = 'records';

export const libraryRoutes = {
  'GET /api/library': { service, access: 'public', query: libraryFilter, list: libraryEntry },
  'GET /api/library/overview': { service, access: 'public', response: libraryOverview },
  'GET /api/library/packet': {
    service: 'documents',
    access: 'public',
    stream: true,
    deadlineMs: 30_000,
    openPerAddress: 2,
    limit: { accepted: 10, minutes: 60, tooMany: 'The packet has been downloaded too often from here' },
  },

  'GET /api/admin/library': { service, access, query: paging, list: libraryDocument },
  'GET /api/admin/library/:docId': { service, access, response: libraryDocument },
  'POST /api/admin/library/upload-url': { service, access, body: uploadRequest, response: uploadAddress },
  'POST /api/admin/library': {
    service,
    access,
    body: libraryDetails.extend({ objectPath: text('objectPath', 512) }),
    response: libraryDocument,
    status: 201,
  },
  'PUT /api/admin/library/:docId': { service, access, body: libraryChanges, response: libraryDocument },
  'DELETE /api/admin/library/:docId': { service, access },

  'GET /internal/library/packet': { service, access: 'internal', response: packet },
} as const satisfies RouteList;
