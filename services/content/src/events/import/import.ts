import type { ImportReport } from '@cairn/contracts';
import type { Caller, Database } from '@cairn/runtime';
import { breathe } from '../breathe';
import type { EventRow } from '../events.store';
import { firstSlotOf, pick, type Plan } from '../series/plan';
import {
  checkWeight,
  createSeriesStore,
  draftOf,
  nothingOf,
  writeCalendar,
  type SeriesRow,
  type SeriesStore,
} from '../series/series.store';
import { expand } from '../series/slots';
import { takeBack } from './own-export';
import { readCalendarFile, type CalendarFile, type FileSeries } from './read-file';

/** A file cannot say everything. The type, the RSVP and the board's changes to single dates stay. */
function withBoardsWork(plan: Plan, known: SeriesRow[]): Plan {
  const own = known
    .flatMap((series) => (series.plan.recurrence.isRecurring ? Object.entries(series.plan.exceptions) : []))
    .filter(([, exception]) => !exception?.isImported);
  const kept = pick(known[0]?.plan.details ?? plan.details, ['eventType', 'rsvpRequired']);
  return {
    ...plan,
    details: { ...plan.details, ...kept },
    exceptions: { ...(plan.recurrence.isRecurring && Object.fromEntries(own)), ...plan.exceptions },
  };
}

/** `known` is more than one series if the board has cut this one in two. The file makes it whole again. */
async function draftsFor(incoming: FileSeries, known: SeriesRow[], rows: EventRow[]) {
  const source = { sourceUid: incoming.uid, sourceHash: incoming.hash };
  const [before, ...cutOff] = known;
  if (!before) return incoming.occurrences.length > 0 ? [await draftOf(incoming, { source })] : [];

  const plan = withBoardsWork(incoming.plan, known);
  const [was, is] = [firstSlotOf(before.plan), firstSlotOf(plan)];
  // A single event is the same event on any date.
  const successors = before.plan.recurrence.isRecurring
    ? undefined
    : (slot: string) => (slot === was ? is : null);
  const drafts = [await draftOf(await expand(plan), { before, rows, successors, source })];
  for (const series of cutOff) drafts.push(await draftOf(nothingOf(series), { before: series }));
  return drafts;
}

async function compare(store: SeriesStore, file: CalendarFile) {
  const { drafts, unchanged, others } = await takeBack(store, file.series);
  const report: ImportReport = { created: 0, updated: 0, unchanged, skipped: [...file.skipped] };

  const uids = [...others, ...file.strays].map(({ uid }) => uid);
  const stored = await store.fromSources([...uids, ...file.strays.map(({ seriesUid }) => seriesUid)]);
  const rowsOf = await store.rowsOf(stored);
  const byUid = new Map<string | null, SeriesRow[]>();
  for (const series of stored) byUid.set(series.sourceUid, [...(byUid.get(series.sourceUid) ?? []), series]);

  for (const stray of file.strays) {
    const reason = 'It changes one date of a series that is not in this file. Export the whole calendar';
    if (byUid.has(stray.seriesUid)) report.skipped.push({ title: stray.plan.details.title, reason });
    else others.push(stray);
  }
  for (const incoming of others) {
    await breathe();
    const known = byUid.get(incoming.uid) ?? [];
    const rows = known.flatMap(rowsOf);
    // When the file says what it said last time, whatever the board has done since stands.
    if (known[0]?.sourceHash === incoming.hash)
      report.unchanged += rows.filter((row) => !row.deletedAt).length;
    else drafts.push(...(await draftsFor(incoming, known, rows)));
  }
  for (const draft of drafts) {
    report.created += draft.created;
    report.updated += draft.updated + draft.removed;
    report.unchanged += draft.unchanged;
  }
  return { drafts, report };
}

/** Brings in an iCalendar file, whole or not at all. */
export async function importCalendar(database: Database, caller: Caller, bytes: Buffer, isDryRun = false) {
  const file = await readCalendarFile(bytes);
  let report: ImportReport | undefined;
  async function plan(store: SeriesStore) {
    const compared = await compare(store, file);
    report = compared.report;
    return compared.drafts;
  }
  if (isDryRun) checkWeight(await plan(createSeriesStore(database)));
  else await writeCalendar(database, caller, plan);
  return report as ImportReport;
}
