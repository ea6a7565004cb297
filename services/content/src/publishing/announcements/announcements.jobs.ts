import { write, type Jobs, type Runtime } from '@cairn/runtime';
import { startDigest } from '../../people';
import { syncAnnouncement } from './announcements.store';

export function announcementJobs({ database }: Runtime): Jobs {
  return {
    // Runs at the publish time. If the database's clock is ahead of ours, this reschedules the job.
    'announcement.mail': async ({ recordId }, caller) =>
      void (await syncAnnouncement(database, caller, recordId ?? '')),

    'digest.mail': ({ id }, caller) => write(database, caller, (writer) => startDigest(writer, id)),
  };
}
