import { LIST_TOO_LARGE, MAX_LIST_BYTES } from '@cairn/contracts';
import type { Handlers, Runtime } from '@cairn/runtime';
import { readFileBody } from '../../core';
import { importList } from './import';

export const LIST = { mediaType: 'text/csv', maxBytes: MAX_LIST_BYTES, tooLarge: LIST_TOO_LARGE };

export function subscriberImportHandlers({
  database,
}: Runtime): Handlers<'POST /api/admin/subscribers/import'> {
  return {
    'POST /api/admin/subscribers/import': async ({ caller, query, request }) =>
      importList(database, caller, await readFileBody(request, LIST), query),
  };
}
