import type { PageRoute } from '@cairn/ui';
import { loadMeetingPage, MeetingPage } from './MeetingPage';
import { loadMeetingsPage, MeetingsPage } from './MeetingsPage';

export const meetingRoutes: PageRoute[] = [
  { path: 'meeting-notes', Component: MeetingsPage, load: loadMeetingsPage },
  { path: 'meeting-notes/:id', Component: MeetingPage, load: loadMeetingPage },
];
