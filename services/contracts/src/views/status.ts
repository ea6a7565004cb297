import { z } from 'zod';
import type { RouteList } from '../base/route';
import { alertUpdate } from '../publishing/alerts';

/** Everything on the status page. `total` counts the alerts that were left out too. */
const siteStatus = z.object({
  name: z.string(),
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
  /** Of every published announcement that is yet to expire, so that a gateway knows in an outage too. */
  expiries: z.array(z.object({ id: z.string(), expiresAt: z.string() })),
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

/** While both stay the same, so does everything that visitors can read. */
const publicVersion = z.object({ version: z.string(), nextChangeAt: z.string() });
export type PublicVersion = z.output<typeof publicVersion>;

export const statusRoutes = {
  'GET /internal/status': { service: 'content', access: 'internal', response: siteStatus },
  'GET /internal/public-version': { service: 'content', access: 'internal', response: publicVersion },
} as const satisfies RouteList;
