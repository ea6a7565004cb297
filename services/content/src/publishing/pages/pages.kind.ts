import { mapPage, pagePath } from '@cairn/contracts';
import { pageToMarkdown } from '@cairn/contracts/markdown';
import { defineExport, defineKind, flagField, link, visibilityField } from '../../core';
import { presentPage } from './pages.presenter';
import { createPageStore, plainPages, restorePage, visiblePages } from './pages.store';

export const pageKind = defineKind({
  table: plainPages,
  names: ['Page', 'Pages'],
  title: (row) => row.title,
  address: '/pages/:slug',
  visibleTo: visiblePages,
  fields: {
    title: 'Title',
    body: 'Text',
    visibility: visibilityField,
    isPublished: flagField('Published'),
    isInNavigation: flagField('In the menu'),
  },
  formatted: 'body',
  text: {
    keys: ['words', 'slug'],
    whole: { slug: ({ id }) => `page-${id.slice(0, 8)}` },
    toMarkdown: pageToMarkdown,
  },
  save: (body, { api, current: { id } }) => api('PUT /api/admin/pages/:id', { params: { id }, body }),
  restore: restorePage,

  search: { type: 'page', title: 'r.title', date: 'r."updatedAt"', visibility: 'r.visibility' },
  sitemap: { records: true },
  export: defineExport({
    order: 90,
    table: 'Pages',
    section: { title: 'Pages' },
    list: async (query, { database }) =>
      mapPage(await createPageStore(database).list({}, query), presentPage),
    present(page) {
      const path = `page-${page.id}.html`;
      const markdown = page.format === 'markdown' ? page.body : pageToMarkdown(page.body);
      return {
        entry: link(path, page.title),
        page: { path, title: page.title, address: pagePath(page), contents: { markdown, level: 2 } },
      };
    },
  }),
});
