import { randomUUID } from 'node:crypto';
import { rosterColumns, type LotImportQuery, type LotReport } from '@cairn/contracts';
import { groupBy, nextTimestamps, type Caller, type Database, type Revision } from '@cairn/runtime';
import {
  getSettings,
  listFieldChanges,
  recordImport,
  recordImportedRows,
  yieldToEventLoop,
} from '../../core';
import { toAddressKey } from '../lots/address-keys';
import { lotLabels } from '../lots/lots.kind';
import { lots, ties, type LotRow, type TieRow } from '../lots/lots.table';
import { loadReplaced, type Replaced } from '../lots/replaced-details';
import { createQuestions } from '../subscriber-imports/questions';
import { draftWholeList, saveWholeList } from '../subscriber-imports/whole-list';
import { subscribers } from '../subscribers/subscribers.table';
import { hasBorrowedNumber, matchLots, toNumber, toParcelKey, UNCLEAR_LOT } from './lot-finder';
import { openTable } from './open-table';
import { createPeoplePlanner } from './plan-people';
import { planTies } from './plan-ties';
import { readRoster, type RosterLot } from './read-roster';
import { describeReplaced } from './values';
import { toReport, withAllLots } from './whole-register';

/** The file's lot, without the details that a merge or a correction has replaced. */
function omitReplaced(given: RosterLot, before: LotRow, replaced: Replaced, note: (reason: string) => void) {
  const lot = { ...given };
  for (const detail of ['number', 'parcel', 'address', 'neighbourhood', 'weight'] as const) {
    if (!replaced.has(before, detail, given[detail])) continue;
    note(describeReplaced(given[detail] ?? ''));
    lot[detail] = before[detail] ?? '';
  }
  return lot;
}

/** Empty cells erase nothing, and neither does a shorter way to write the same thing. */
function planLot(given: RosterLot, before?: LotRow): LotRow {
  const { parcel = null, address = null, neighbourhood = null, weight = '1' } = before ?? {};
  const isRenumbered = !before || (given.number && hasBorrowedNumber(before));
  return {
    ...{ id: randomUUID(), deletedAt: null, balance: null, balanceOn: null, balanceSavedAt: null, ...before },
    ...nextTimestamps(before),
    number: isRenumbered ? toNumber(given) : before.number,
    parcel: !given.parcel || toParcelKey(given.parcel) === toParcelKey(parcel) ? parcel : given.parcel,
    address: toAddressKey(address).startsWith(toAddressKey(given.address)) ? address : given.address,
    neighbourhood: given.neighbourhood || neighbourhood,
    weight: given.weight ?? weight,
  };
}

/** History records an owner's own changes with an empty actor id. */
async function listSelfEditedIds(database: Database) {
  const entries = database('runtime.history').where({ kind: subscribers.kind, actorId: '' });
  return new Set(await entries.distinct().pluck<string[]>('recordId'));
}

/** Imports every lot that can be read, in one transaction. It sends no mail, and a dry run changes nothing. */
export async function importRoster(database: Database, caller: Caller, bytes: Buffer, query: LotImportQuery) {
  const { dryRun = false, answers } = query;
  const ask = createQuestions(answers);
  const table = await openTable(bytes, query, rosterColumns, ask);
  const {
    lots: given,
    skipped,
    notes,
  } = await readRoster(table, (await getSettings(database)).neighbourhoods, ask);

  return withAllLots(database, caller, dryRun, async (writer, stored) => {
    const { transaction } = writer;
    const { list, draft } = await draftWholeList(transaction);
    const tiesByLot = groupBy(
      await transaction<TieRow>(ties.name).orderBy(['createdAt', 'id']),
      ({ lotId }) => lotId,
    );
    const planner = createPeoplePlanner({
      people: given.flatMap((lot) => lot.people),
      list,
      draft,
      notes,
      ask,
      replaced: await loadReplaced(transaction, 'subscriberId'),
      selfManagedIds: await listSelfEditedIds(transaction),
    });
    const replaced = await loadReplaced(transaction, 'lotId');
    const { matches, superseded, isUnclear } = matchLots(given, stored, replaced);
    const numbers = new Map(stored.map(({ number, id }) => [number.toLowerCase(), id]));
    const lotRevisions: Revision<LotRow>[] = [];
    const tieRevisions: Revision<TieRow>[] = [];
    const changes: LotReport['changes'] = [];

    for (const lot of given) {
      await yieldToEventLoop();
      const { row } = lot;
      const before = matches.get(lot);
      const note = (reason: string) => void notes.push({ row, reason });
      const successor = superseded.get(lot);
      if (successor) {
        note(
          `This lot has since become lot ${successor.number}, so the row is left out. If it is a new lot, add it by hand`,
        );
        continue;
      }
      const after = planLot(before ? omitReplaced(lot, before, replaced, note) : lot, before);
      if (isUnclear(lot) || (numbers.get(after.number.toLowerCase()) ?? after.id) !== after.id) {
        skipped.push({ row, reason: UNCLEAR_LOT });
        continue;
      }
      numbers.set(after.number.toLowerCase(), after.id);
      const own = listFieldChanges(lotLabels, before ?? null, after);
      if (own.length > 0) lotRevisions.push({ before, after });
      const { revisions, isSale, fields } = planTies(after.id, lot, tiesByLot.get(after.id) ?? [], {
        lotNumber: after.number,
        draft,
        planner,
        ask,
        note,
      });
      tieRevisions.push(...revisions);
      if (own.length + revisions.length + fields.length === 0) continue;
      const shown = own.filter(
        ({ label, after: to }) => before ?? (label !== lotLabels.number && to !== '1'),
      );
      const lotFields = shown.map(({ label, before: from, after: to }) => ({ label, from, to }));
      changes.push({
        row,
        title: `Lot ${after.number}`,
        isNew: !before,
        isSale,
        fields: [...lotFields, ...fields],
      });
    }

    const people = draft.listRevisions();
    const report = {
      ...toReport({ changes, skipped, notes }, table, ask, dryRun),
      unsubscribed: people.filter(
        ({ before, after }) => after.status === 'unsubscribed' && before?.status !== after.status,
      ).length,
    };
    if (dryRun || changes.length === 0) return report;

    await saveWholeList(writer, list, draft);
    await writer.saveAll(lots, lotRevisions);
    // Postgres would go on planning for empty tables, and each check of a foreign key would read them whole.
    const analyze = (...names: string[]) =>
      changes.length > 500 && transaction.raw(`analyze (skip_locked) ${names.join()}`);
    await analyze(lots.name, subscribers.name);
    await writer.saveAll(ties, tieRevisions);
    await analyze(ties.name);
    const importId = await recordImport(writer, caller, {
      kind: 'lots',
      added: report.added,
      changed: report.updated,
    });
    await recordImportedRows(writer, importId, subscribers, people);
    await recordImportedRows(writer, importId, lots, lotRevisions);
    await recordImportedRows(writer, importId, ties, tieRevisions);
    return { ...report, importId };
  });
}
