import { dateTimeField, defineKind, fixedField, TIME_ZONE } from '../../core';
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
  search: {
    type: 'page',
    index: 'condition',
    title: `'Conditions: ' || r.name`,
    date: 'r."reportedAt"',
    address: '/status',
    quote: `case when r."oldAt" <= now() then 'Out of date. ' else '' end || r.value
      || to_char(r."reportedAt" at time zone ${TIME_ZONE}, '", as of" FMMonth FMDD "at" FMHH12:MI AM')`,
  },
});
