import { shorten, toPlainWords, type PlainPage, type PlainPageView } from '@cairn/contracts';
import { toHtml } from '@cairn/contracts/markdown';
import { parsePage, type PageRow } from './pages.store';

export function presentPage(row: PageRow): PlainPage {
  return {
    id: row.id,
    slug: row.slug,
    title: row.title,
    body: row.body,
    format: row.format,
    visibility: row.visibility,
    isPublished: row.isPublished,
    isInNavigation: row.isInNavigation,
    createdAt: row.createdAt,
    updatedAt: row.updatedAt,
  };
}

export function presentPageView(row: PageRow): PlainPageView {
  const html = toHtml(parsePage(row));
  return { ...presentPage(row), html, summary: shorten(toPlainWords(row.body, html), 200) };
}
