import { eventRoutes } from './calendar/events/events.routes';
import { rsvpRoutes } from './calendar/rsvps/rsvps.routes';
import { boardRoutes } from './people/board/board.routes';
import { contactRoutes } from './people/contact/contact.routes';
import { subscriberRoutes } from './people/subscribers/subscribers.routes';
import { announcementRoutes } from './publishing/announcements/announcements.routes';
import { linkRoutes } from './publishing/links/links.routes';
import { plainPageRoutes } from './publishing/pages/pages.routes';
import { projectRoutes } from './publishing/projects/projects.routes';
import { libraryRoutes } from './record/library/library.routes';
import { meetingRoutes } from './record/meetings/meetings.routes';
import { motionRoutes } from './record/motions/motions.routes';
import { homeRoutes } from './views/home/home.routes';
import { searchRoutes } from './views/search/search.routes';

export const routes = [
  ...boardRoutes,
  ...contactRoutes,
  ...subscriberRoutes,
  ...announcementRoutes,
  ...linkRoutes,
  ...plainPageRoutes,
  ...projectRoutes,
  ...eventRoutes,
  ...rsvpRoutes,
  ...libraryRoutes,
  ...meetingRoutes,
  ...motionRoutes,
  ...homeRoutes,
  ...searchRoutes,
];
