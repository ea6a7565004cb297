import { administrator, type Actor } from '@cairn/contracts';
import type { Runtime } from '@cairn/runtime';
import { addAccounts } from './accounts.demo';
import { addAlerts } from './alerts.demo';
import { announcements } from './announcements.demo';
import { secretary, settings } from './association.demo';
import { addBoard } from './board.demo';
import { timeFromNow } from './days';
import { addDocument } from './documents.demo';
import { events } from './events.demo';
import { addHistory } from './history.demo';
import { addLibrary } from './library.demo';
import { addLinks } from './links.demo';
import { addMeetingNotices } from './meeting-notices.demo';
import { addMeetings } from './meetings.demo';
import { addMessages } from './messages.demo';
import { addPages } from './pages.demo';
import { projects } from './projects.demo';
import { addRsvps } from './rsvps.demo';
import { backdate } from './steps';
import { addSubscribers } from './subscribers.demo';

async function addProjects(runtime: Runtime, actor: Actor) {
  const api = runtime.services.as({ ...administrator, actor });
  for (const { project, daysOld, updates, documents } of projects) {
    const { id } = await api('POST /api/admin/projects', { body: project });
    for (const { daysOld, ...body } of updates) {
      const update = await api('POST /api/projects/:id/updates', { params: { id }, body });
      await backdate(runtime, 'project_updates', update.id, timeFromNow(-daysOld, '17:30'));
    }
    for (const document of documents) await addDocument(runtime, actor, { kind: 'projects', id }, document);
    const lastChange = Math.min(daysOld, ...updates.map((update) => update.daysOld));
    await backdate(runtime, 'projects', id, timeFromNow(-daysOld), timeFromNow(-lastChange));
  }
}

/** Goes through the services' own routes, so the demo obeys every rule that a board member does. */
export async function fillDemo(runtime: Runtime, password: string) {
  const { user: actor } = await runtime.services.as({})('POST /internal/first-account', {
    body: { ...secretary, password },
  });
  const api = runtime.services.as({ ...administrator, actor });

  await api('PUT /api/admin/settings', { body: settings });
  await addSubscribers(runtime, actor);
  for (const { daysOld, ...body } of announcements) {
    const { id } = await api('POST /api/admin/announcements', { body });
    await backdate(runtime, 'announcements', id, timeFromNow(-daysOld, '07:00'));
  }
  await addAlerts(runtime, actor);
  await addProjects(runtime, actor);
  for (const body of events) await api('POST /api/admin/events', { body });
  await addRsvps(runtime, actor);
  for (const add of [addAccounts, addMeetings, addBoard, addMessages, addLinks]) await add(runtime, actor);
  await addMeetingNotices(runtime, actor);
  await addLibrary(runtime, actor);
  await addPages(runtime, actor);
  await addHistory(runtime, actor);
}
