export { listenForChanges, type ChangeNotice } from './changes';
export { readConfig, type Config, type SiteConfig } from './config';
export { countOf, isDuplicate, latestOf, openDatabase, pageOf, type Database } from './database';
export { answerErrors, listen, noSuchRoute, toApiError } from './http';
export type { Jobs } from './jobs';
export { createLog, reasonOf, watchOutage, type Log } from './log';
export { migrate, type Schema } from './migrations';
export { openRedis } from './redis';
export { createRouteTable } from './route-table';
export { runtimeSchema } from './schema';
export {
  createService,
  requireSignIn,
  responseFor,
  type Handlers,
  type RoutesOf,
  type Runtime,
  type SignedInCaller,
} from './service';
export { bodyOf, createServiceClient, responseTo, type ServiceClient } from './service-client';
export { SetupError } from './setup-error';
export { isSameSecret, sign } from './signing';
export { lastPublicWrite, oneOf, write, type Caller, type StoredRow, type Table } from './write';
