import { DAYS_IN_BIN } from '@cairn/contracts';
import { forgetValues, write, type Database, type Jobs, type Runtime } from '@cairn/runtime';
import { boardMembers } from '../../people/board/board.store';
import { KINDS } from '../history/kinds';
import { deleteOldImports } from '../../core/imports/imports.store';

const overdue = (database: Database, table: string) =>
  database(table).whereRaw(`"deletedAt" < now() - make_interval(days => ?)`, [DAYS_IN_BIN]);

export function binJobs({ database }: Runtime): Jobs {
  return {
    // Once a document's record is gone, the sweep takes its file.
    'bin.empty': (_, caller) =>
      write(database, caller, async (writer) => {
        const { transaction } = writer;
        await deleteOldImports(transaction);
        for (const { table, parents = {} } of KINDS) {
          const query = overdue(transaction, table.name);
          for (const [column, { name }] of Object.entries(parents)) {
            void query.orWhereIn(column, overdue(transaction, name).select('id'));
          }
          const gone = (await query.delete().returning<{ id: string }[]>('id')).map(({ id }) => id);
          await forgetValues(transaction, table.kind, gone);
          // Nothing holds their picture back from visitors any more, so it goes at once.
          if (table.name === boardMembers.name && gone[0]) await writer.emit('files.sweep', gone[0]);
        }
      }),
  };
}
