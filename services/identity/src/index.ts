import { createService, type Runtime } from '@cairn/runtime';
import { accountHandlers } from './accounts/accounts.routes';

export { identitySchema } from './schema';

export function createIdentityService(runtime: Runtime) {
  return createService('identity', runtime, accountHandlers(runtime));
}
