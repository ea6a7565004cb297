import { write, type Caller, type Database, type StoredRow, type Table } from '@cairn/runtime';

/** Create, update and remove for a table with no other side effects. `check` rejects a row by throwing. */
export const createRowEdits = <Row extends StoredRow>(
  database: Database,
  table: Table<Row>,
  check?: (row: Partial<Row>) => undefined,
) => ({
  create: (caller: Caller, fields: Partial<Row>) =>
    write(database, caller, (writer) => {
      check?.(fields);
      return writer.create(table, fields);
    }),

  update: (caller: Caller, id: string, { updatedAt, ...set }: Partial<Row>) =>
    write(database, caller, (writer) =>
      writer.update<Row>(table, {
        where: { id } as Row,
        seenAt: updatedAt,
        set: set as Partial<Row>,
        settle: check,
      }),
    ),

  remove: (caller: Caller, id: string) =>
    write(database, caller, (writer) => writer.remove(table, { id } as Row)),
});
