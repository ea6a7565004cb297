import { createService, logOf, type Runtime } from '@cairn/runtime';
import { archiveHandlers } from './archives/archives.routes';
import { backupHandlers } from './backups/backups.routes';
import { downloadHandlers } from './files/downloads.routes';
import { uploadHandlers } from './files/uploads.routes';
import { importHandlers } from './imports/imports.routes';
import { packetHandlers } from './library/packet.routes';
import { pictureHandlers } from './pictures/pictures.routes';
import { recordExportHandlers } from './record-export/record-export.routes';
import { openStorage } from './storage/storage';
import { checkStorage } from './storage/storage.check';

export { documentsSchema } from './schema';
export { listBackups } from './backups/backup-folder';
export { backupStatus } from './backups/backups.status';
export { checkStorage, openStorage };

// For `cairn import minutes`, which has no services to call.
export { withZip } from './archives/read-zip';
export { createIntake, type Source } from './imports/intake';
export { readFolder } from './imports/read-folder';
export { readText } from './text/read-text';

export async function createDocumentsService(runtime: Runtime) {
  const storage = await openStorage(runtime.config);
  return createService('documents', runtime, {
    ...uploadHandlers(runtime, storage),
    ...downloadHandlers(runtime, storage),
    ...archiveHandlers(runtime, storage),
    ...importHandlers(runtime, storage),
    ...packetHandlers(runtime, storage),
    ...pictureHandlers(runtime, storage),
    ...recordExportHandlers(runtime, storage),
    ...backupHandlers({ ...runtime, log: logOf('documents', runtime.log) }),
    'GET /internal/health/storage': () => checkStorage(runtime.config, storage),
  });
}
