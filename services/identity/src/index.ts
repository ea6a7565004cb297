import { createService, type Runtime } from '@cairn/runtime';
import { accountHandlers } from './accounts/accounts.routes';
import { healthHandlers } from './health/health.routes';
import { invitationHandlers } from './invitations/invitations.routes';
import { passwordLinkHandlers } from './password-links/password-links.routes';

export { createRescue, type Rescue } from './accounts/rescue';
export { identitySchema } from './schema';

export function createIdentityService(runtime: Runtime) {
  return createService('identity', runtime, {
    ...accountHandlers(runtime),
    ...healthHandlers(runtime),
    ...invitationHandlers(runtime),
    ...passwordLinkHandlers(runtime),
  });
}
