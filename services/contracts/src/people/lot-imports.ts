import { z } from 'zod';
import { calendarDate, defaulted, text } from '../base/fields';
import type { RouteList } from '../base/route';
import { lotSelection } from './lots';
import { listImportQuery, listReport } from './subscribers';

const lotImportQuery = listImportQuery.extend({
  /** Corrections, as each column's place from 0 and what it holds: `0:number,3:ignore`. */
  columns: defaulted(text('columns', 5000)),
});
export type LotImportQuery = z.output<typeof lotImportQuery>;

/** `added` and `updated` count lots. */
const lotReport = listReport.omit({ changes: true }).extend({
  /** How many of the updated lots change owner. */
  sold: z.number(),
  /** Only in a dry run. */
  changes: z.array(listReport.shape.changes.element.extend({ isSale: z.boolean() })),
  /** How the file was read. */
  columns: z.array(z.object({ heading: z.string(), example: z.string(), holds: z.string() })),
});
export type LotReport = z.output<typeof lotReport>;

const route = { service: 'content', access: 'residents', stream: true } as const;

export const lotImportRoutes = {
  'GET /api/admin/lots/export': { ...route, query: lotSelection },
  'POST /api/admin/lots/import': { ...route, query: lotImportQuery, response: lotReport },
  'POST /api/admin/lots/balances/import': {
    ...route,
    /** `on` is the date of the balances that have none in the file. */
    query: lotImportQuery.extend({ on: defaulted(calendarDate('Date of the balances')) }),
    response: lotReport,
  },
} as const satisfies RouteList;
