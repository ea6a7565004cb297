import type { ProjectFilter } from '@cairn/contracts';
import { apiQuery } from '@cairn/ui';

export const projectsQuery = (query: ProjectFilter) =>
  apiQuery(['admin', 'projects', query], (api) => api('GET /api/projects', { query }));

export const projectQuery = (id: string) =>
  apiQuery(['admin', 'projects', id], (api) => api('GET /api/projects/:id', { params: { id } }));

export const projectCategoriesQuery = apiQuery(['admin', 'project-categories'], (api) =>
  api('GET /api/project-categories'),
);
