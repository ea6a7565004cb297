import { z } from 'zod';
import { textProblems } from './document-texts.terms';
import { choice } from './fields';
import type { RouteList } from './route';

/** Its record is a stored file's key. */
export type DocumentTextEvent = 'file.read';

export const fileText = z.union([
  z.object({ pages: z.array(z.string()), isCutShort: z.boolean().optional() }),
  z.object({ problem: choice('Problem', textProblems) }),
]);
/** Only a PDF has true pages. Any other file is cut into long parts. */
export type FileText = z.output<typeof fileText>;

const internal = { service: 'content', access: 'internal' } as const;

export const documentTextRoutes = {
  'PUT /internal/document-texts/:objectPath': { ...internal, body: fileText },
  'POST /internal/document-texts/catch-up': { ...internal, body: z.object({ canReadScans: z.boolean() }) },
} as const satisfies RouteList;
