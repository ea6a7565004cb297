import { mapPage, nullOnStatus, type Project, type ProjectFilter } from '@cairn/contracts';
import { apiQuery, shorten } from '@cairn/ui';

function toTeaser(project: Project) {
  const { id, title, summary, status, progress, category, leadName, expectedCompletion, actualCompletion } =
    project;
  return {
    id,
    title,
    summary: shorten(summary, 300),
    status,
    visibility: project.visibility,
    progress,
    category,
    leadName,
    expectedCompletion,
    actualCompletion,
  };
}
export type ProjectTeaser = ReturnType<typeof toTeaser>;

export const projectsQuery = (query: ProjectFilter) =>
  apiQuery(['projects', query], async (api) => mapPage(await api('GET /api/projects', { query }), toTeaser));

export const projectCategoriesQuery = apiQuery(['project-categories'], (api) =>
  api('GET /api/project-categories'),
);

export const projectQuery = (id: string) =>
  apiQuery(['projects', id], (api) =>
    api('GET /api/projects/:id', { params: { id } }).catch(nullOnStatus(404)),
  );

export const projectUpdatesQuery = (id: string) =>
  apiQuery(['projects', id, 'updates'], (api) => api('GET /api/projects/:id/updates', { params: { id } }));
