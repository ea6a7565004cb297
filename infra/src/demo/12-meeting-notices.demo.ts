import { administrator, toLocalDate, type Actor } from '@cairn/contracts';
import type { Runtime } from '@cairn/runtime';
import { dayFromNow } from './days';
import { addDocument } from './documents.demo';

const numbered = (...items: string[]) => items.map((item, index) => `${index + 1}. ${item}`).join('\n');

/** One notice that has been given, and one that is due. The residents and lots must be on the list by now. */
export async function fill(runtime: Runtime, actor: Actor) {
  const api = runtime.services.as({ ...administrator, actor });
  const addRule = async (name: string, leastDays: number, mostDays?: number) =>
    (await api('POST /api/admin/notice-rules', { body: { name, leastDays, mostDays } })).id;
  const addMeeting = (
    days: number,
    body: { title: string; description: string; agenda: string; noticeRuleId: string },
  ) =>
    api('POST /api/admin/events', {
      body: {
        ...body,
        eventDate: `${dayFromNow(days)}T18:30`,
        endDate: `${dayFromNow(days)}T20:30`,
        location: 'Old Depot hall',
        eventType: 'other',
      },
    });

  await addMeeting(15, {
    title: 'Special meeting on the water rate',
    description: 'Members will vote on the rate that pays for the new main.',
    agenda: numbered('What the new main cost', 'Questions from members', 'Vote on the rate'),
    noticeRuleId: await addRule('Special meeting', 10, 50),
  });

  const { id } = await addMeeting(33, {
    title: 'Annual meeting of members',
    description: 'Each household has one vote. If you cannot come, give your proxy to a neighbor.',
    agenda: numbered(
      'Call to order and count of members',
      'Minutes of the last annual meeting',
      'The treasurer’s report and the proposed budget',
      'Election of two board members',
      'Open floor',
    ),
    noticeRuleId: await addRule('Annual meeting', 14, 50),
  });
  await addDocument(
    runtime,
    actor,
    { kind: 'events', id },
    {
      fileName: 'Proposed budget.pdf',
      paragraphs: ['Snow clearing: $41,000.', 'Water system: $28,500.', 'Fuel breaks and trails: $12,000.'],
    },
  );
  const notice = await api('POST /api/admin/events/:id/notice', { params: { id }, body: {} });
  const params = { id: notice.id };
  // The demo has no mail server, so those who have consented need a letter too.
  await api('POST /api/admin/meeting-notices/:id/letters', { params, body: { includesWaiting: true } });
  const today = toLocalDate(Date.now());
  await api('PUT /api/admin/meeting-notices/:id', {
    params,
    body: { pinnedOn: today, lettersPostedOn: today, run: 1 },
  });

  const { items } = await api('GET /api/events', {
    query: { type: 'board-meeting', when: 'upcoming', limit: 1 },
  });
  const noticeRuleId = await addRule('Board meeting', 4);
  const agenda = numbered('Residents’ time', 'Minutes of the last meeting', 'Treasurer’s report', 'Projects');
  for (const { id } of items)
    await api('PUT /api/admin/events/:id', { params: { id }, body: { noticeRuleId, agenda } });
}
