import { administrator, type Actor } from '@cairn/contracts';
import type { Runtime } from '@cairn/runtime';
import { timeFromNow } from './days';
import { backdate } from './steps';

const alert = { category: 'emergency', priority: 'urgent' } as const;

/** One storm that is over, and one in a draft, so that the demo opens with no banner. */
export async function fill(runtime: Runtime, actor: Actor) {
  const api = runtime.services.as({ ...administrator, actor });
  const publishedAt = timeFromNow(-3, '05:40');
  const { id } = await api('POST /api/admin/announcements', {
    body: {
      ...alert,
      title: 'Power is out above the Old Depot',
      content:
        'A larch has come down on the line at the second switchback. Stay well away from it.\n\nThe Old Depot hall is open and warm, and you can charge a phone there.',
      isPublished: true,
      publishedAt,
    },
  });
  await backdate(runtime, 'announcements', id, publishedAt);

  const story = [
    ['updates', '08:15', 'The line crew is here. They need a second pole, and expect to finish by dark.'],
    ['updates', '13:30', 'Larch Hollow has power again. There is soup at the hall for everyone else.'],
    ['all-clear', '17:05', 'Every home has power again. Thank you to all who knocked on a neighbor’s door.'],
  ] as const;
  for (const [step, time, text] of story) {
    const update = await api(`POST /api/admin/alerts/:id/${step}`, { params: { id }, body: { text } });
    await backdate(runtime, 'alert_updates', update.id, timeFromNow(-3, time));
  }

  await api('POST /api/admin/announcements', {
    body: {
      ...alert,
      isDrill: true,
      title: 'Publish this drill to see the banner',
      content: 'In a real storm, this is where you would read what to do.',
    },
  });
}
