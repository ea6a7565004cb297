import type { SearchResult, searchRoutes, SearchType } from '@cairn/contracts';
import type { Caller, Database, Handlers, Runtime } from '@cairn/runtime';
import { questionOf } from '../../core/search/question';
import { hooks } from '../../domains';
import { catalogueRows } from '../../record/library/catalogue';
import { presentEntry } from '../../record/library/library.presenter';
import { createLibraryStore } from '../../record/library/library.store';
import { presentMotion } from '../../record/motions/motions.presenter';
import { createMotionStore } from '../../record/motions/motions.store';
import { presentResult } from './search.presenter';
import { search } from './search.store';

async function documentsWith(database: Database, caller: Caller, ids: string[]) {
  const rows = await catalogueRows(database, hooks.documentParents, caller, ids);
  const versions = rows.some(({ lineage }) => lineage) ? await createLibraryStore(database).all(caller) : [];
  return rows.map((row) => presentEntry(row, versions));
}

/** Fetched for one page of results, so that the search itself need not carry it for every match. */
async function withRecords(database: Database, caller: Caller, results: SearchResult[]) {
  const idsOf = (type: SearchType) => results.filter((one) => one.type === type).map(({ id }) => id);
  const [documentIds, motionIds] = [idsOf('document'), idsOf('motion')];
  const [documents, motions] = await Promise.all([
    documentIds.length > 0 ? documentsWith(database, caller, documentIds) : [],
    motionIds.length > 0 ? createMotionStore(database).withIds(caller, motionIds) : [],
  ]);
  const presented = motions.map(presentMotion);
  return results.map((result) => ({
    ...result,
    document: documents.find(({ id }) => id === result.id),
    motion: presented.find(({ id }) => id === result.id),
  }));
}

export function searchHandlers({ database }: Runtime): Handlers<keyof typeof searchRoutes> {
  return {
    async 'GET /api/search'({ caller, query }) {
      const question = await questionOf(database, query.q);
      if (!question) return { total: 0, results: [] };
      const { total, found } = await search(database, caller, question, query);
      const results = found.map((each) => presentResult(each, question));
      return { total, results: await withRecords(database, caller, results) };
    },
  };
}
