import { projectStatuses, updateTypes } from '@cairn/contracts';
import { day, kindOf, oneOfThese } from '../../core';
import { projectUpdates } from './project-updates.store';
import { projects } from './projects.store';

export const projectKind = kindOf({
  table: projects,
  names: ['Project', 'Projects'],
  titleOf: (row) => row.title,
  fields: {
    title: 'Title',
    summary: 'Summary',
    description: 'Description',
    category: 'Category',
    leadName: 'Project lead',
    status: oneOfThese('Status', projectStatuses),
    progress: { label: 'Progress', words: (percent) => `${percent}%` },
    startDate: day('Start date'),
    expectedCompletion: day('Expected completion'),
    actualCompletion: day('Actual completion'),
  },
  // An earlier lead comes back by name, since their account may be gone.
  save: (body, { api, current: { id } }) =>
    api('PUT /api/admin/projects/:id', {
      params: { id },
      body: 'leadName' in body ? { ...body, leadId: null } : body,
    }),
});

export const projectUpdateKind = kindOf({
  table: projectUpdates,
  names: ['Project update', 'Project updates'],
  titleOf: (row) => row.title,
  fields: { title: 'Title', updateType: oneOfThese('Update type', updateTypes), content: 'Details' },
  text: { keys: ['authorName', 'authorLastName'] },
  parents: { projectId: projects },
  save: (body, { api, current: { id, projectId } }) =>
    api('PUT /api/projects/:id/updates/:updateId', { params: { id: projectId, updateId: id }, body }),
});
