import type { Project, ProjectFilter, ProjectStatus, Viewer } from '@cairn/contracts';
import { getPrepared, listPrepared, type Database, type StoredRow, type Table } from '@cairn/runtime';
import { createRowEdits, deriveFormat, byVisibility, whereVisible, type FormattedRow } from '../../core';
import { checkTimeline } from './timeline';

export type ProjectRow = FormattedRow<Project> & StoredRow;

export const projects: Table<ProjectRow> = {
  name: 'content.projects',
  kind: 'project',
  notFound: 'Project not found',
  ...byVisibility,
  derive: deriveFormat('description'),
};

const STATUS_ORDER: ProjectStatus[] = ['in-progress', 'planning', 'on-hold', 'completed'];

export const visibleProjects = (database: Database, viewer: Viewer) =>
  whereVisible(database(projects.name).whereNull('deletedAt'), viewer);

export function createProjectStore(database: Database) {
  const visible = (viewer: Viewer) => visibleProjects(database, viewer);

  return {
    list(viewer: Viewer, { status, category, ...paging }: ProjectFilter) {
      const query = visible(viewer).orderByRaw('array_position(?::text[], status), "updatedAt" desc, id', [
        STATUS_ORDER,
      ]);
      if (status) query.where({ status });
      if (category) query.whereRaw('lower(category) = lower(?)', [category]);
      return listPrepared<ProjectRow>(database, query, paging);
    },

    /** Categories are free text, so "Trails" and "trails" count as one. */
    async categories(viewer: Viewer) {
      const rows = await visible(viewer)
        .min({ name: 'category' })
        .groupByRaw('lower(category)')
        .orderByRaw('lower(category)');
      return (rows as { name: string }[]).map(({ name }) => name);
    },

    get: (viewer: Viewer, id: string) => getPrepared(database, projects, visible(viewer).where({ id })),

    ...createRowEdits(database, projects, checkTimeline),
  };
}
