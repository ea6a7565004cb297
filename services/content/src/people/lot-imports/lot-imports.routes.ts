import { lotRoles, toLocalDate, type Lot, type lotImportRoutes, type LotPerson } from '@cairn/contracts';
import { sendSpreadsheet, type Columns, type Handlers, type Runtime } from '@cairn/runtime';
import { readFileBody } from '../../core';
import { listLots } from '../register/lots.reads';
import { LIST } from '../subscriber-imports/import.routes';
import { importBalances } from './import-balances';
import { importRoster } from './import-roster';

/** A row for each person on a lot. Both imports read these headings. */
const EXPORTED: Columns<{ lot: Lot; person?: LotPerson }> = {
  Lot: ({ lot }) => lot.number,
  Parcel: ({ lot }) => lot.parcel,
  'Lot address': ({ lot }) => lot.address,
  Neighborhood: ({ lot }) => lot.neighbourhood,
  'Voting weight': ({ lot }) => lot.weight,
  Role: ({ person }) => (person ? lotRoles[person.role] : null),
  Name: ({ person }) => person?.name ?? null,
  'Who signs': ({ person }) => person?.signer ?? null,
  Email: ({ person }) => person?.email ?? null,
  Phone: ({ person }) => person?.phone ?? null,
  'Mailing address': ({ person }) => person?.address ?? null,
  From: ({ person }) => person?.startsOn ?? null,
  Until: ({ person }) => person?.endsOn ?? null,
  // As a number, or a credit's minus sign would be escaped like a formula.
  Balance: ({ lot }) => (lot.balance === null ? null : Number(lot.balance)),
  'Balance date': ({ lot }) => lot.balanceOn,
};

export function lotImportHandlers({ database }: Runtime): Handlers<keyof typeof lotImportRoutes> {
  return {
    'GET /api/admin/lots/export': async ({ query, response }) => {
      const { items } = await listLots(database, query);
      const rows = items.flatMap((lot) =>
        lot.people.length > 0 ? lot.people.map((person) => ({ lot, person })) : [{ lot }],
      );
      await sendSpreadsheet(response, `Lots ${query.on ?? toLocalDate(Date.now())}`, EXPORTED, rows);
    },

    'POST /api/admin/lots/import': async ({ caller, query, request }) =>
      importRoster(database, caller, await readFileBody(request, LIST), query),

    'POST /api/admin/lots/balances/import': async ({ caller, query, request }) =>
      importBalances(database, caller, await readFileBody(request, LIST), query),
  };
}
