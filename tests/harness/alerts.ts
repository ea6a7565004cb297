import { addAnnouncement, created } from './factories';

export const addAlert = (site, fields = {}) =>
  addAnnouncement(site, {
    title: 'Pass closed',
    content: 'A slide blocks both lanes.',
    category: 'emergency',
    priority: 'urgent',
    ...fields,
  });

export const updateAlert = ({ board }, { id }, text, fields = {}) =>
  created(board.post(`/api/admin/alerts/${id}/updates`, { text, ...fields }));

export const clearAlert = ({ board }, { id }, fields = {}) =>
  created(board.post(`/api/admin/alerts/${id}/all-clear`, fields));
