export const projectStatuses = {
  planning: 'Planning',
  'in-progress': 'In Progress',
  'on-hold': 'On Hold',
  completed: 'Completed',
};
export type ProjectStatus = keyof typeof projectStatuses;

export const updateTypes = {
  general: 'General Update',
  milestone: 'Milestone',
  issue: 'Issue/Problem',
  completion: 'Completion',
};
