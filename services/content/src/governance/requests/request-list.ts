import { toLocalDate, type ListedRequest, type RequestFilter } from '@cairn/contracts';
import { paginate, type Caller, type Database, type Query } from '@cairn/runtime';
import { lots, whereHasWords, type LotRow } from '../../people';
import { requestKinds, type KindRow } from '../request-kinds/request-kinds.store';
import { presentProblem, visibleProblems } from './known-problems';
import { allMessages, IS_UNDELIVERED, messages } from './messages.table';
import { allRequests, handledRequests, requests, type RequestRow } from './requests.table';

const DEFAULT_LIMIT = 200;

const SEARCHED = `concat_ws(' ', number, name, email, phone, location, topic, decision->>'title',
  (select string_agg(concat_ws(' ', subject, message), ' ') from ${messages.name}
    where "requestId" = requests.id and type in ('asker', 'reply')))`;

/**
 * A last reply that failed matters for a while after its request is closed. Of the mail from before there was a
 * mail server, only replies matter: the rest is there to read.
 */
const HAS_UNDELIVERED = `id in (
  select coalesce(own."mergedIntoId", own.id) from ${messages.name} join ${requests.name} own on own.id = "requestId"
  where ${IS_UNDELIVERED} and case when type = 'reply' then coalesce(own."closedAt" > now() - interval '14 days', true)
    else own."closedAt" is null and outcome is distinct from 'saved' end)`;

function applyFilter(query: Query, { state, kind, assigneeId, lotId, search }: RequestFilter) {
  void query.where({
    ...(kind && { kindId: kind }),
    ...(assigneeId && { assigneeId }),
    ...(lotId && { lotId }),
  });
  if (state === 'open') void query.whereRaw('("closedAt" is null or "needsAnswer")');
  if (state === 'unanswered') void query.where({ needsAnswer: true });
  if (state === 'late') void query.whereNull('closedAt').where('dueOn', '<', toLocalDate(Date.now()));
  if (state === 'undelivered') void query.whereRaw(HAS_UNDELIVERED);
  if (state === 'closed') void query.whereNotNull('closedAt');
  if (!search) return query.whereNull('mergedIntoId');
  const words = search.replace(/^(request\s+|#)(?=\d+$)/i, '');
  return whereHasWords(query, SEARCHED, words).orderByRaw('number::text <> ?', [words]);
}

export async function presentRequests(database: Database, rows: RequestRow[]): Promise<ListedRequest[]> {
  const ids = rows.map(({ id }) => id);
  const [firsts, kinds, theirLots, problems, counts] = await Promise.all([
    allMessages(database).whereRaw('id = any(?)', [ids]).select('id', 'subject', 'message'),
    database<KindRow>(requestKinds.name).select('id', 'name'),
    database<LotRow>(lots.name)
      .whereRaw('id = any(?) and "deletedAt" is null', [rows.flatMap(({ lotId }) => lotId ?? [])])
      .select('id', 'number', 'address'),
    visibleProblems(database),
    allRequests(database)
      .whereRaw('"mergedIntoId" = any(?)', [ids])
      .groupBy('mergedIntoId')
      .select<{ id: string; count: number }[]>('mergedIntoId as id', database.raw('count(*)')),
  ]);
  const firstById = new Map(firsts.map((first) => [first.id, first]));
  const today = toLocalDate(Date.now());
  return rows.map((row) => {
    const { id, status, dueOn, assigneeId, decision, mergedIntoId, closedAt, createdAt, updatedAt } = row;
    const { number, name, email, phone, location } = row;
    const problem = problems.find(({ requestId }) => requestId === id);
    return {
      ...{ id, number, name, email, phone, location },
      needsAnswer: mergedIntoId ? row.isUnanswered : row.needsAnswer,
      hasJoined: row.topic !== null,
      ...{ status, dueOn, assigneeId, decision, mergedIntoId, closedAt, createdAt, updatedAt },
      kind: row.kindId,
      kindName: kinds.find((kind) => kind.id === row.kindId)?.name ?? '',
      subject: firstById.get(id)?.subject ?? row.topic,
      text: firstById.get(id)?.message ?? '',
      isLate: !closedAt && !mergedIntoId && dueOn !== null && dueOn < today,
      lot: theirLots.find((lot) => lot.id === row.lotId) ?? null,
      problem: problem ? presentProblem(problem) : null,
      mergedCount: counts.find((each) => each.id === id)?.count ?? 0,
    };
  });
}

export async function listRequests(database: Database, caller: Caller, filter: RequestFilter) {
  const { limit = DEFAULT_LIMIT, offset } = filter;
  const query = applyFilter(handledRequests(database, caller), filter).orderByRaw(
    '"closedAt" desc, "dueOn", number',
  );
  const { items, total } = await paginate<RequestRow>(query, { limit, offset });
  return { items: await presentRequests(database, items), total };
}
