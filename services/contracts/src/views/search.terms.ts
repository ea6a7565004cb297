export const searchTypes = {
  motion: 'Decision',
  meeting: 'Meeting notes',
  document: 'Document',
  page: 'Page',
  announcement: 'Announcement',
  event: 'Event',
  project: 'Project',
  update: 'Project update',
};
export type SearchType = keyof typeof searchTypes;
