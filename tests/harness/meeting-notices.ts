import { addDays, dayOf } from '@cairn/contracts';
import { addEvent, created } from './factories';

export const dayFromNow = (days) => addDays(dayOf(Date.now()), days);

export const addRule = ({ board }, fields = {}) =>
  created(
    board.post('/api/admin/notice-rules', { name: 'Annual meeting', leastDays: 14, mostDays: 50, ...fields }),
  );

export const addAnnualMeeting = (site, fields = {}) =>
  addEvent(site, {
    title: 'Annual meeting',
    description: 'Each household has one vote.',
    eventDate: `${dayFromNow(20)}T19:00`,
    location: 'Old Depot hall',
    eventType: 'board-meeting',
    agenda: '1. Budget\n2. Election',
    ...fields,
  });

export const giveNotice = ({ board }, event) =>
  created(board.post(`/api/admin/events/${event.id}/notice`, {}));

/** Written straight in, since some states take a mail server's refusal or a resident's link to reach. */
export function listResidents({ database }, residents) {
  const rows = residents.map((resident) => ({
    status: resident.email ? 'subscribed' : 'no-email',
    ...resident,
  }));
  return database('content.subscribers').insert(rows, '*');
}
