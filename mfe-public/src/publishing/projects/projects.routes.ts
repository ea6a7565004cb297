import type { PageRoute } from '@cairn/ui';
import { loadProjectPage, ProjectPage } from './ProjectPage';
import { loadProjectsPage, ProjectsPage } from './ProjectsPage';

export const projectRoutes: PageRoute[] = [
  { path: 'projects', Component: ProjectsPage, load: loadProjectsPage },
  { path: 'projects/:id', Component: ProjectPage, load: loadProjectPage },
];
