import { z } from 'zod';
import type { RouteList } from '../base/route';
import { testMail } from '../people/mail-settings';

const finding = z.object({
  topic: z.enum([
    'database',
    'redis',
    'services',
    'storage',
    'mail',
    'mail-domain',
    'bounces',
    'address',
    'workers',
    'backup',
    'offsite',
    'restore',
    'scans',
  ]),
  /** 'unknown' means that another outage prevented the check. */
  state: z.enum(['ok', 'warning', 'failure', 'unknown']),
  /** For a volunteer. The other two are for whoever runs the server. */
  summary: z.string(),
  detail: z.string(),
  cure: z.string().optional(),
  /** What the board can do itself, each with any TXT record to publish. */
  steps: z
    .array(
      z.object({ text: z.string(), record: z.object({ name: z.string(), value: z.string() }).optional() }),
    )
    .optional(),
});
export type Finding = z.output<typeof finding>;

const backlog = z.object({
  waiting: z.int(),
  failing: z.int(),
  givenUp: z.int(),
  /** Mail that a restore held back in the last week. */
  held: z.int(),
  oldestSeconds: z.int(),
});
export type Backlog = z.output<typeof backlog>;

const failedJobs = z.object({
  type: z.string(),
  count: z.int(),
  since: z.string(),
  reason: z.string().nullable(),
});
export type FailedJobs = z.output<typeof failedJobs>;

// Signing in needs identity, so these checks are available whenever anyone can see them.
const service = 'identity';
const access = 'operations';

export const healthRoutes = {
  'GET /api/admin/health': { service: 'gateway', access, response: z.object({ findings: z.array(finding) }) },
  'GET /api/admin/health/failed-jobs': {
    service,
    access,
    response: z.object({ failed: z.array(failedJobs) }),
  },
  'POST /api/admin/health/failed-jobs/:type/retry': { service, access, keepsCache: true },
  'GET /api/admin/health/test-mail': { service, access, response: z.object({ latest: testMail.nullable() }) },
  'POST /api/admin/health/test-mail': {
    service,
    access,
    response: testMail,
    status: 202,
    limit: { accepted: 10, minutes: 10, tooMany: 'Too many test emails have been sent' },
    keepsCache: true,
  },

  'GET /internal/health/database': { service, access: 'internal', response: finding },
  'GET /internal/health/backlog': { service, access: 'internal', response: backlog },
  'GET /internal/health/mail': {
    service,
    access: 'internal',
    response: z.object({ findings: z.array(finding) }),
  },
  'GET /internal/health/bounces': { service: 'content', access: 'internal', response: z.array(finding) },
  'GET /internal/health/storage': { service: 'documents', access: 'internal', response: finding },
} as const satisfies RouteList;

export type HealthEvent = 'test-mail.mail';
