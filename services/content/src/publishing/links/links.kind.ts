import { linkCategories } from '@cairn/contracts';
import { byline, choiceField, defineExport, defineKind, link } from '../../core';
import { localLinks, visibleLinks } from './links.store';

export const linkKind = defineKind({
  table: localLinks,
  names: ['Local link', 'Local links'],
  title: (row) => row.name,
  visibleTo: visibleLinks,
  fields: {
    name: 'Name',
    url: 'Web address',
    category: choiceField('Category', linkCategories),
    description: 'Description',
    phone: 'Phone',
  },
  text: { whole: { url: () => 'https://redacted.invalid/' } },
  save: (body, { api, current: { id } }) => api('PUT /api/admin/local-links/:id', { params: { id }, body }),

  search: {
    type: 'link',
    title: 'r.name',
    date: 'r."updatedAt"',
    address: '/local-links#link-:id',
    hasPhones: true,
  },
  sitemap: { pages: ['/local-links'] },
  export: defineExport({
    order: 100,
    table: 'Links',
    section: { title: 'Local Links' },
    list: (query, { api }) => api('GET /api/local-links', { query }),
    present: ({ phoneParts, ...row }) => ({
      tables: { Links: [row] },
      entry: [link(row.url, row.name), byline(row.description, row.phone)],
    }),
  }),
});
