import { formatDate, formatRequestNumber, shorten } from '@cairn/contracts';
import { getTitle } from '../../governance/requests/describe';
import { requestPath } from '../../governance/requests/requests.queries';
import type { SiteState } from './dashboard.queries';
import type { Reminder } from './reminder';

const show = (view: string) => `/admin/requests?show=${view}`;

export function requestReminders({ late, unanswered, undelivered, hasMailServer }: SiteState): Reminder[] {
  const more = late.total - late.items.length;
  const reminders: (Reminder | false)[] = [
    ...late.items.map((request): Reminder => ({
      text: `${formatRequestNumber(request)}, “${shorten(getTitle(request), 60)}”, is late. It was due on ${formatDate(request.dueOn ?? '')}.`,
      link: ['Open It', requestPath(request.id)],
      isUrgent: true,
    })),
    more > 0 && {
      text: more === 1 ? 'One more request is late.' : `${more} more requests are late.`,
      link: ['See All That Are Late', show('late')],
      isUrgent: true,
    },
    unanswered > 0 && {
      text:
        unanswered === 1
          ? 'A resident is waiting for an answer.'
          : `${unanswered} requests are waiting for an answer.`,
      link: ['Open the Inbox', show('unanswered')],
    },
    // With no mail server, none ever is.
    hasMailServer &&
      undelivered > 0 && {
        text: `Email has not been delivered for ${undelivered === 1 ? 'a request' : `${undelivered} requests`}.`,
        link: ['See Why', show('undelivered')],
      },
  ];
  return reminders.filter((reminder) => reminder !== false);
}
