import { createService, type Runtime } from '@cairn/runtime';
import { backupHandlers } from './backups/backups.routes';
import { downloadHandlers } from './files/downloads.routes';
import { uploadHandlers } from './files/uploads.routes';
import { pictureHandlers } from './pictures/pictures.routes';
import { openStorage } from './storage/storage';

export { documentsSchema } from './schema';

export async function createDocumentsService(runtime: Runtime) {
  const storage = await openStorage(runtime.config);
  return createService('documents', runtime, {
    ...uploadHandlers(runtime, storage),
    ...downloadHandlers(runtime, storage),
    ...pictureHandlers(runtime, storage),
    ...backupHandlers(runtime),
  });
}
