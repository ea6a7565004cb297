import { createService, logOf, type Runtime } from '@cairn/runtime';
import { backupHandlers } from './backups/backups.routes';
import { downloadHandlers } from './files/downloads.routes';
import { uploadHandlers } from './files/uploads.routes';
import { pictureHandlers } from './pictures/pictures.routes';
import { openStorage } from './storage/storage';
import { checkStorage } from './storage/storage.check';

export { documentsSchema } from './schema';
export { listBackups } from './backups/backup-folder';
export { backupStatus } from './backups/backups.status';
export { checkStorage, openStorage };

export async function createDocumentsService(runtime: Runtime) {
  const storage = await openStorage(runtime.config);
  return createService('documents', runtime, {
    ...uploadHandlers(runtime, storage),
    ...downloadHandlers(runtime, storage),
    ...pictureHandlers(runtime, storage),
    ...backupHandlers({ ...runtime, log: logOf('documents', runtime.log) }),
    'GET /internal/health/storage': () => checkStorage(runtime.config, storage),
  });
}
