import { splitPhoneNumbers, type LocalLink } from '@cairn/contracts';
import type { LinkRow } from './links.store';

export function presentLink(row: LinkRow): LocalLink {
  return {
    id: row.id,
    name: row.name,
    url: row.url,
    category: row.category,
    description: row.description,
    phone: row.phone,
    phoneParts: splitPhoneNumbers(row.phone ?? ''),
    createdAt: row.createdAt,
    updatedAt: row.updatedAt,
  };
}
