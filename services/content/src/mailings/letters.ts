import type { Runtime } from '@cairn/runtime';
import { alertLetters } from '../alerts/alerts.letters';
import { announcementLetters } from '../announcements/announcements.letters';
import { rsvpLetters } from '../rsvps/rsvps.letters';
import { meetingNoticeLetters } from '../meeting-notices/meeting-notices.letters';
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
