import { dateTimeField, defineKind, fixedField } from '../../core';
import { conditions, visibleConditions } from './conditions.store';

export const conditionKind = defineKind({
  table: conditions,
  names: ['Condition', 'Conditions'],
  title: (row) => row.name,
  visibleTo: visibleConditions,
  fields: {
    name: 'Name',
    choices: 'Usual reports',
    hoursCurrent: { label: 'Hours until out of date', format: String },
    // Bringing back last week's report would pass it off as today's.
    value: fixedField<string>({ label: 'Report', format: String }),
    reportedAt: fixedField(dateTimeField('Reported')),
  },
  text: { keys: ['value'] },
  save: (body, { api, current: { id } }) => api('PUT /api/admin/conditions/:id', { params: { id }, body }),
});
