import type { Runtime } from '@cairn/runtime';
import { alertLetters } from '../../publishing/alerts/alerts.letters';
import { announcementLetters } from '../../publishing/announcements/announcements.letters';
import { rsvpLetters } from '../../calendar/rsvps/rsvps.letters';
import { meetingNoticeLetters } from '../../governance/meeting-notices/meeting-notices.letters';
import type { Letter } from './letter';

/** The wording of each kind of mailing. */
export function createLetters(runtime: Runtime): Record<string, Letter> {
  return {
    ...alertLetters(runtime),
    ...announcementLetters(runtime),
    ...meetingNoticeLetters(runtime),
    ...rsvpLetters(runtime),
  };
}
