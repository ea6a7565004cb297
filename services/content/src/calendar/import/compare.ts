import { isDeepStrictEqual } from 'node:util';
import type { CalendarAnswers, CalendarQuestion, ImportReport } from '@cairn/contracts';
import { addTo, groupBy, type Database } from '@cairn/runtime';
import { yieldToEventLoop } from '../../core';
import { asStored, createSeriesStore, draftSeries, withNoDates } from '../series/series.store';
import { listPlanChanges, formatWhen } from '../series/wording';
import { describeDraft } from './changes';
import { findDeletedUids, loadDuplicates } from './duplicates';
import { draftFileSeries } from './drafts';
import { withoutConflicts } from './merge';
import { matchOwnExport } from './own-export';
import type { CalendarFile, FileSeries } from './read-file';
import { keepRedactions } from './redacted';

/** What a file would change on the calendar, given the answers to its questions. */
export async function compare(database: Database, file: CalendarFile, answers: CalendarAnswers) {
  const store = createSeriesStore(database);
  const { drafts, unchanged, others } = await matchOwnExport(store, file.series);
  const counts = { created: 0, updated: 0, unchanged };
  const skipped = [...file.skipped];
  const skip = ({ plan }: FileSeries, reason: string) =>
    void skipped.push({ title: plan.details.title, reason });
  const questions = new Map<CalendarQuestion, ImportReport['skipped']>();
  if (file.zoneDoubts.length > 0) questions.set('timeZone', file.zoneDoubts);

  const stored = await store.listBySourceUids([
    ...[...others, ...file.strays].map(({ uid }) => uid),
    ...file.privateUids,
    ...file.strays.map(({ seriesUid }) => seriesUid),
  ]);
  const getDates = await store.loadDates(stored);
  const byUid = groupBy(stored, ({ sourceUid }) => sourceUid);
  for (const stray of file.strays) {
    if (!byUid.has(stray.seriesUid)) others.push(stray);
    else skip(stray, 'It changes one date of a series that is not in this file. Export the whole calendar');
  }

  const rsvpSeries = stored.filter(({ plan }) => plan.details.rsvpRequired && plan.recurrence.isRecurring);
  const added = others.filter(({ uid }) => !byUid.has(uid));
  const findDuplicate = await loadDuplicates(database, added, stored);
  const deletedUids = await findDeletedUids(database, added);

  async function add(incoming: FileSeries) {
    const { title } = incoming.plan.details;
    const duplicate = findDuplicate(incoming);
    if (duplicate) {
      const reason = `The calendar already has an event of this name on ${formatWhen(duplicate)}`;
      addTo(questions, 'duplicates', { title, reason });
      if (answers.duplicates !== 'add') return skip(incoming, reason);
    }
    if (deletedUids.has(incoming.uid)) {
      const reason = 'It was on the calendar before, and was deleted';
      addTo(questions, 'deleted', { title, reason });
      if (answers.deleted === 'skip') return skip(incoming, reason);
    }
    drafts.push(...(await draftFileSeries(incoming, [], getDates, { rsvpSeries })));
  }

  for (const incoming of others) {
    await yieldToEventLoop();
    const known = byUid.get(incoming.uid) ?? [];
    const [first] = known;
    const is = keepRedactions(asStored(incoming.plan), first?.source?.plan);
    if (!first?.source) await add(incoming);
    else if (incoming.sequence < first.source.sequence)
      skip(incoming, 'A newer version of it has been imported before');
    else if (isDeepStrictEqual(first.source.plan, is)) {
      counts.unchanged += known.flatMap(getDates).filter((row) => !row.deletedAt).length;
    } else {
      const was = first.source.plan;
      const resolved = known.reduce((plan, part) => withoutConflicts(part.plan, { was: plan, is }), was);
      if (!isDeepStrictEqual(resolved, was)) {
        const labels = listPlanChanges(was, resolved).map(({ label }) => label);
        const reason = `The file and the board have both changed: ${labels.join(', ') || 'When'}`;
        addTo(questions, 'edited', { title: first.plan.details.title, reason });
        if (!answers.edited) {
          skip(incoming, reason);
          continue;
        }
      }
      drafts.push(
        ...(await draftFileSeries(incoming, known, getDates, {
          was: answers.edited === 'keep' ? resolved : was,
        })),
      );
    }
  }
  for (const before of file.privateUids.flatMap((uid) => byUid.get(uid) ?? [])) {
    drafts.push(await draftSeries(withNoDates(before), { before, rows: getDates(before) }));
  }

  const changes = [];
  for (const draft of drafts) {
    await yieldToEventLoop();
    counts.created += draft.created;
    counts.updated += draft.updated + draft.removed;
    counts.unchanged += draft.unchanged;
    changes.push(...describeDraft(draft));
  }
  const asked = [...questions].map(([name, events]) => ({ name, events }));
  const report: ImportReport = { importId: null, ...counts, skipped, questions: asked, changes };
  return { drafts, report };
}
