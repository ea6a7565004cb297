import { formatDate, projectStatuses, updateTypes } from '@cairn/contracts';
import {
  article,
  byline,
  choiceField,
  dateField,
  defineExport,
  defineKind,
  entries,
  h3,
  link,
  longText,
  p,
  part,
  visibilityField,
} from '../../core';
import { projectUpdates } from './project-updates.store';
import { projects, visibleProjects } from './projects.store';

export const projectKind = defineKind({
  table: projects,
  names: ['Project', 'Projects'],
  title: (row) => row.title,
  address: '/projects/:id',
  visibleTo: visibleProjects,
  fields: {
    title: 'Title',
    summary: 'Summary',
    description: 'Description',
    category: 'Category',
    leadName: 'Project lead',
    status: choiceField('Status', projectStatuses),
    visibility: visibilityField,
    progress: { label: 'Progress', format: (percent) => `${percent}%` },
    startDate: dateField('Start date'),
    expectedCompletion: dateField('Expected completion'),
    actualCompletion: dateField('Actual completion'),
  },
  formatted: 'description',
  // An earlier lead comes back by name, since their account may be gone.
  save: (body, { api, current: { id } }) =>
    api('PUT /api/admin/projects/:id', {
      params: { id },
      body: 'leadName' in body ? { ...body, leadId: null } : body,
    }),

  search: { type: 'project', title: 'r.title', date: 'r."updatedAt"', visibility: 'r.visibility' },
  sitemap: { pages: ['/projects'], records: true },
  export: defineExport({
    order: 40,
    table: 'Projects',
    section: { title: 'Projects' },
    list: (query, { api }) => api('GET /api/projects', { query }),
    getDetails: async ({ id }, { api }) => ({
      updates: (await api('GET /api/projects/:id/updates', { params: { id } })).items,
    }),
    present({ id, title, status, category, progress, summary, description, format, updates }) {
      const path = `project-${id}.html`;
      const contents = [
        p(byline(projectStatuses[status], category, `${progress}% done`)),
        p(summary),
        longText(description, format, 2),
        part(
          'Updates',
          updates.map((update) =>
            article(
              h3(update.title),
              byline(formatDate(update.createdAt)),
              longText(update.content, update.format, 4),
            ),
          ),
        ),
        part('Decisions', entries('motion', `/projects/${id}`)),
        part('Documents', entries('document', `/projects/${id}`)),
      ];
      return { entry: [link(path, title), byline(projectStatuses[status])], page: { path, title, contents } };
    },
  }),
});

export const projectUpdateKind = defineKind({
  table: projectUpdates,
  names: ['Project update', 'Project updates'],
  title: (row) => row.title,
  address: '/projects/:projectId#update-:id',
  visibleTo: 'parent',
  fields: { title: 'Title', updateType: choiceField('Update type', updateTypes), content: 'Details' },
  formatted: 'content',
  text: { keys: ['authorName', 'authorLastName'] },
  parents: { projectId: projects },
  save: (body, { api, current: { id, projectId } }) =>
    api('PUT /api/projects/:id/updates/:updateId', { params: { id: projectId, updateId: id }, body }),
  search: { type: 'update', title: 'r.title', date: 'r."createdAt"', visibility: 'parent.visibility' },
});
