import type { importRoutes } from '@cairn/contracts';
import type { Handlers, Runtime } from '@cairn/runtime';
import { undoCalendarImport } from '../../calendar/import/undo';
import { hooks } from '../../domains';
import { undoListImport } from '../../people/subscriber-imports/undo';
import { undoMinutesImport } from '../../record/minutes-imports/undo';
import { listImports } from './imports.store';
import { undoImport } from './undo';

const UNDOERS = {
  events: undoCalendarImport(hooks),
  minutes: undoMinutesImport,
  residents: undoListImport,
};

export function recentImportHandlers({ database }: Runtime): Handlers<keyof typeof importRoutes> {
  return {
    'GET /api/admin/imports': ({ query }) => listImports(database, query),

    'POST /api/admin/imports/:id/undo': ({ caller, params }) =>
      undoImport(database, caller, params.id, UNDOERS),
  };
}
