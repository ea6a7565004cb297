import type { RouteList } from '../base/route';

const packet = { service: 'content', stream: true, deadlineMs: 60_000 } as const;

export const meetingPacketRoutes = {
  /** One PDF of an event's agenda and its public documents, whoever asks. */
  'GET /api/events/:id/packet': { ...packet, access: 'public' },
  /** The same, with the documents that are for the board only. */
  'GET /api/admin/events/:id/packet': { ...packet, access: 'records' },
} as const satisfies RouteList;
