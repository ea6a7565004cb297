export const announcementCategories = {
  general: 'General',
  maintenance: 'Maintenance',
  emergency: 'Emergency',
  event: 'Event',
  meeting: 'Meeting',
  project: 'Project',
};

export const announcementPriorities = { low: 'Low', normal: 'Normal', high: 'High', urgent: 'Urgent' };

export const announcementStatuses = {
  draft: 'Draft',
  scheduled: 'Scheduled',
  published: 'Published',
  expired: 'Expired',
};

export interface Publication {
  isPublished: boolean;
  publishedAt: string | null;
  expiresAt: string | null;
  /** The publish date, once the server has seen it pass. A clock set back cannot then unpublish it. */
  reachedAt?: string | null;
}

/** Residents see an announcement exactly while this is 'published'. */
export function announcementStatus(
  { isPublished, publishedAt, expiresAt, reachedAt }: Publication,
  now = Date.now(),
): keyof typeof announcementStatuses {
  if (publishedAt && publishedAt !== reachedAt && Date.parse(publishedAt) > now) return 'scheduled';
  if (!isPublished) return 'draft';
  return expiresAt && Date.parse(expiresAt) <= now ? 'expired' : 'published';
}

/** While it is live, such an announcement is an alert. Its mail goes at once, ahead of any other. */
export const isEmergency = ({ category, priority }: { category?: string; priority?: string }) =>
  priority === 'urgent' || category === 'emergency';
