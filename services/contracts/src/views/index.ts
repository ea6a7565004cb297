import { backupRoutes, type BackupEvent } from './backups';
import { feedRoutes } from './feeds';
import { healthRoutes, type HealthEvent } from './health';
import { binRoutes, historyRoutes } from './history';
import { offsiteRoutes } from './offsite';
import { publicRecordRoutes } from './public-record';
import { recordExportRoutes, type RecordExportEvent } from './record-export';
import { searchRoutes } from './search';
import { statusRoutes } from './status';

export * from './backups';
export * from './backups.terms';
export * from './health';
export * from './history';
export * from './history.terms';
export * from './offsite';
export * from './offsite.terms';
export * from './public-record';
export * from './record-export';
export * from './search';
export * from './search.terms';
export * from './status';

export const viewRoutes = {
  ...backupRoutes,
  ...feedRoutes,
  ...healthRoutes,
  ...binRoutes,
  ...historyRoutes,
  ...offsiteRoutes,
  ...publicRecordRoutes,
  ...recordExportRoutes,
  ...searchRoutes,
  ...statusRoutes,
};

export type ViewKind = 'offsite-settings';
export type ViewJob = BackupEvent | HealthEvent | RecordExportEvent | 'search.index';
