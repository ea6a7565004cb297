import { shorten, type PlainPage, type PlainPageView } from '@cairn/contracts';
import { renderPage } from '@cairn/contracts/markdown';
import type { PageRow } from './pages.store';

export function presentPage(row: PageRow): PlainPage {
  return {
    id: row.id,
    slug: row.slug,
    title: row.title,
    body: row.body,
    isPublished: row.isPublished,
    isInNavigation: row.isInNavigation,
    createdAt: row.createdAt,
    updatedAt: row.updatedAt,
  };
}

export const presentPageView = (row: PageRow): PlainPageView => ({
  ...presentPage(row),
  html: renderPage(row.body),
  summary: shorten(row.words, 200),
});
