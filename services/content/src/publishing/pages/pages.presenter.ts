import type { PlainPage } from '@cairn/contracts';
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
