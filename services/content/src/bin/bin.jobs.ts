import type { Jobs, Runtime } from '@cairn/runtime';
import { announcements } from '../announcements/announcements.store';
import { documents } from '../documents/documents.store';
import { projectUpdates } from '../projects/project-updates.store';
import { projects } from '../projects/projects.store';

const DAYS_IN_BIN = 30;

export function binJobs({ database }: Runtime): Jobs {
  return {
    // Children go with their parent. Once a document's record is gone, the sweep takes its file.
    'bin.empty': async () => {
      for (const { name } of [announcements, projects, projectUpdates, documents]) {
        await database(name)
          .whereRaw(`"deletedAt" < now() - make_interval(days => ?)`, [DAYS_IN_BIN])
          .delete();
      }
    },
  };
}
