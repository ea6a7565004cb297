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
}

/** Residents see an announcement exactly while this is 'published'. */
export function announcementStatus(
  { isPublished, publishedAt, expiresAt }: Publication,
  now = Date.now(),
): keyof typeof announcementStatuses {
  if (publishedAt && Date.parse(publishedAt) > now) return 'scheduled';
  if (!isPublished) return 'draft';
  return expiresAt && Date.parse(expiresAt) <= now ? 'expired' : 'published';
}

/** While it is live, such an announcement is an alert. Its mail goes at once, ahead of any other. */
export const isEmergency = ({ category, priority }: { category?: string; priority?: string }) =>
  priority === 'urgent' || category === 'emergency';
