import { write, type Jobs, type Runtime } from '@cairn/runtime';
import { startDigest } from '../../people';
import { settleAnnouncement } from './announcements.store';

export function announcementJobs({ database }: Runtime): Jobs {
  return {
    // Its time has come. If the database's clock is ahead of ours, this sets the timer again.
    'announcement.mail': async ({ recordId }, caller) =>
      void (await settleAnnouncement(database, caller, recordId ?? '')),

    'digest.mail': ({ id }, caller) => write(database, caller, (writer) => startDigest(writer, id)),
  };
}
