import { z } from 'zod';
import {
  calendarDate,
  changesTo,
  choice,
  defaulted,
  optional,
  paging,
  stored,
  text,
  wholeNumber,
} from '../base/fields';
import { formatField, formatted } from '../core/formatted-text';
import { visibility } from '../core/visibility';
import { projectStatuses, updateTypes } from './projects.terms';
import type { RouteList } from '../base/route';

const status = choice('Status', projectStatuses);
const updateType = choice('Update type', updateTypes);

export const newProject = z.object({
  title: text('Title', 255),
  summary: text('Summary'),
  description: text('Description'),
  format: formatField,
  category: text('Category', 100),
  status: defaulted(status),
  visibility: defaulted(visibility),
  progress: optional(wholeNumber('Progress', 0, 100))
    .transform((progress) => (progress === null ? 0 : progress))
    .optional(),
  leadId: optional(text('leadId', 255)),
  leadName: optional(text('Project lead', 255)),
  startDate: optional(calendarDate('Start date')),
  expectedCompletion: optional(calendarDate('Expected completion')),
  actualCompletion: optional(calendarDate('Actual completion')),
});
export type NewProject = z.output<typeof newProject>;

const projectChanges = changesTo(newProject);

const project = stored.extend({
  title: z.string(),
  summary: z.string(),
  description: z.string(),
  ...formatted,
  category: z.string(),
  status,
  visibility,
  progress: z.int(),
  leadId: z.string().nullable(),
  leadName: z.string().nullable(),
  startDate: z.string().nullable(),
  expectedCompletion: z.string().nullable(),
  actualCompletion: z.string().nullable(),
});
export type Project = z.output<typeof project>;

const unlessAll = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((value) => (value === 'all' ? undefined : value), defaulted(schema)).optional();

const projectFilter = paging.extend({
  status: unlessAll(status),
  category: unlessAll(text('Category', 100)),
});
export type ProjectFilter = z.output<typeof projectFilter>;

export const newProjectUpdate = z.object({
  title: text('Title', 255),
  content: text('Content'),
  format: formatField,
  updateType: defaulted(updateType),
});
export type NewProjectUpdate = z.output<typeof newProjectUpdate>;

const projectUpdateChanges = changesTo(newProjectUpdate);
export type ProjectUpdateChanges = z.output<typeof projectUpdateChanges>;

const projectUpdate = stored.extend({
  projectId: z.string(),
  title: z.string(),
  content: z.string(),
  ...formatted,
  updateType,
  authorId: z.string(),
  authorName: z.string(),
  authorLastName: z.string(),
  /** Only for those who are signed in. */
  authorEmail: z.string().optional(),
});
export type ProjectUpdate = z.output<typeof projectUpdate>;

const service = 'content';
const access = 'content';

export const projectRoutes = {
  'GET /api/projects': { service, access: 'public', query: projectFilter, list: project },
  'GET /api/project-categories': { service, access: 'public', response: z.array(z.string()) },
  'GET /api/projects/:id': { service, access: 'public', response: project },
  'POST /api/admin/projects': { service, access, body: newProject, response: project, status: 201 },
  'PUT /api/admin/projects/:id': { service, access, body: projectChanges, response: project },
  'DELETE /api/admin/projects/:id': { service, access },

  'GET /api/projects/:id/updates': { service, access: 'public', query: paging, list: projectUpdate },
  'POST /api/projects/:id/updates': {
    service,
    access,
    body: newProjectUpdate,
    response: projectUpdate,
    status: 201,
  },
  'PUT /api/projects/:id/updates/:updateId': {
    service,
    access,
    body: projectUpdateChanges,
    response: projectUpdate,
  },
  'DELETE /api/projects/:id/updates/:updateId': { service, access },
} as const satisfies RouteList;
