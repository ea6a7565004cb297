import { REQUESTS_PAGE, requestPurposes } from '@cairn/contracts';
import { choiceField, defineKind, flagField } from '../../core';
import { offeredKinds, requestKinds } from './request-kinds.store';

export const requestKindKind = defineKind({
  table: requestKinds,
  names: ['Kind of request', 'Kinds of request'],
  title: (row) => row.name,
  visibleTo: (database) => offeredKinds(database).clear('order'),
  fields: {
    name: 'Name',
    description: 'Description',
    questions: 'Questions',
    days: { label: 'Days allowed', format: String },
    isBusinessDays: flagField('Business days'),
    purpose: choiceField('How it ends', requestPurposes),
    isOffered: flagField('Residents can choose it'),
  },
  unchangedNote: 'Nothing changed here, unless it was who handles it.',
  savingNote: 'Who handles it stays as it is now.',
  save: (body, { api, current: { id } }) => api('PUT /api/admin/request-kinds/:id', { params: { id }, body }),
  search: {
    type: 'page',
    index: 'request-kind',
    title: `'Request: ' || r.name`,
    date: 'r."updatedAt"',
    address: `${REQUESTS_PAGE}?kind=:id`,
  },
  sitemap: { pages: [REQUESTS_PAGE] },
});
