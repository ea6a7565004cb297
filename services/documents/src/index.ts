import { createService, childLog, type Runtime } from '@cairn/runtime';
import { archiveHandlers } from './core/archives/archives.routes';
import { attachmentHandlers } from './governance/attachments/attachments.routes';
import { backupHandlers } from './views/backups/backups.routes';
import { offsiteHandlers } from './views/backups/offsite/offsite.routes';
import { downloadHandlers } from './core/files/downloads.routes';
import { uploadHandlers } from './core/uploads/uploads.routes';
import { importHandlers } from './record/minutes-imports/imports.routes';
import { packetHandlers } from './record/library/packet.routes';
import { wordpressHandlers } from './record/wordpress/wordpress.routes';
import { pictureHandlers } from './core/pictures/pictures.routes';
import { recordExportHandlers } from './views/record-export/record-export.routes';
import { openStorage } from './core/storage/storage';
import { checkStorage } from './core/storage/storage.check';

export { documentsSchema } from './schema';
export { listBackups } from './views/backups/backup-folder';
export { backupStatus } from './views/backups/backups.status';
export { createOffsiteStore } from './views/backups/offsite';
export { checkStorage, openStorage };

// For `cairn import`, which has no services to call.
export { withZip } from './core/archives/read-zip';
export type { Source } from './core/files/source';
export { createIntake } from './core/archives/intake';
export { readFolder } from './core/archives/read-folder';
export { createFiles as createWordpressFiles } from './record/wordpress/files';
export { UPLOAD_LIMITS } from './record/wordpress/site/uploads';
export const loadWordpressImport = () => import('./record/wordpress/import-site');
export { readText } from './core/text/read-text';

export async function createDocumentsService(runtime: Runtime) {
  const storage = await openStorage(runtime.config);
  return createService('documents', runtime, {
    ...uploadHandlers(runtime, storage),
    ...downloadHandlers(runtime, storage),
    ...archiveHandlers(runtime, storage),
    ...attachmentHandlers(runtime, storage),
    ...importHandlers(runtime, storage),
    ...wordpressHandlers(runtime, storage),
    ...packetHandlers(runtime, storage),
    ...pictureHandlers(runtime, storage),
    ...recordExportHandlers(runtime, storage),
    ...backupHandlers({ ...runtime, log: childLog('documents', runtime.log) }),
    ...offsiteHandlers(runtime),
    'GET /internal/health/storage': () => checkStorage(runtime.config, storage),
  });
}
