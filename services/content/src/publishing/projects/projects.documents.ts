import { defineParent } from '../../core';
import { projects, visibleProjects } from './projects.store';

export const projectDocuments = defineParent({
  kind: 'projects',
  table: projects,
  column: 'projectId',
  visibleTo: visibleProjects,
  defaultCategory: 'general',
});
