import { z } from 'zod';
import type { RouteList } from '../base/route';
import { alertUpdate } from '../publishing/alerts';
import { reportedCondition } from '../publishing/conditions';

/** Everything on the status page. `total` includes omitted alerts. */
const siteStatus = z.object({
  name: z.string(),
  timeZone: z.string(),
  emergencyNumbers: z.string().nullable(),
  alerts: z.array(
    z.object({
      id: z.string(),
      title: z.string(),
      content: z.string(),
      neighbourhoods: z.array(z.string()),
      postedAt: z.string(),
      expiresAt: z.string().nullable(),
      isOver: z.boolean(),
      updates: z.array(alertUpdate),
    }),
  ),
  total: z.int(),
  /** For every published announcement that has yet to expire, so that a gateway can expire it during an outage. */
  expiries: z.array(z.object({ id: z.string(), expiresAt: z.string() })),
  conditions: z.array(reportedCondition),
  meeting: z
    .object({
      title: z.string(),
      eventDate: z.string(),
      allDay: z.boolean(),
      location: z.string().nullable(),
    })
    .nullable(),
});
export type SiteStatus = z.output<typeof siteStatus>;

/** Public content is unchanged while all of these are. */
const publicVersion = z.object({ version: z.string(), nextChangeAt: z.string(), timeZone: z.string() });
export type PublicVersion = z.output<typeof publicVersion>;

export const statusRoutes = {
  'GET /internal/status': { service: 'content', access: 'internal', response: siteStatus },
  'GET /internal/public-version': { service: 'content', access: 'internal', response: publicVersion },
} as const satisfies RouteList;
