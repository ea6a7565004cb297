import { DAYS_IN_BIN } from '@cairn/contracts';
import { forgetValues, write, type Database, type Jobs, type Runtime } from '@cairn/runtime';
import { deleteOldImports, isVersioned, listPictureColumns, type Kind } from '../../core';

const overdue = (database: Database, table: string) =>
  database(table).whereRaw(`"deletedAt" < now() - make_interval(days => ?)`, [DAYS_IN_BIN]);

export function binJobs({ database }: Runtime, kinds: Kind[]): Jobs {
  return {
    // Once a document's record is deleted, the file sweep removes its file.
    'bin.empty': (_, caller) =>
      write(database, caller, async (writer) => {
        const { transaction } = writer;
        await deleteOldImports(transaction);
        for (const kind of kinds.filter(isVersioned)) {
          const { table, parents = {} } = kind;
          const query = overdue(transaction, table.name);
          for (const [column, { name }] of Object.entries(parents)) {
            void query.orWhereIn(column, overdue(transaction, name).select('id'));
          }
          const gone = (await query.delete().returning<{ id: string }[]>('id')).map(({ id }) => id);
          await forgetValues(transaction, table.kind, gone);
          // With the record gone, nothing hides its picture from visitors, so it is removed at once.
          if (gone[0] && listPictureColumns(kind).length > 0) await writer.emit('files.sweep', gone[0]);
        }
      }),
  };
}
