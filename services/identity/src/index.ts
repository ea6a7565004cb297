import { createService, type Runtime } from '@cairn/runtime';
import { accountHandlers } from './people/accounts/accounts.routes';
import { healthHandlers } from './views/health/health.routes';
import { invitationHandlers } from './people/invitations/invitations.routes';
import { mailSettingsHandlers } from './people/mail-settings/mail-settings.routes';
import { passwordLinkHandlers } from './people/password-links/password-links.routes';
import { secondStepHandlers } from './people/second-step/second-step.routes';

export { createRescue, type Rescue } from './people/rescue/rescue';
export { identitySchema } from './core/schema';

export function createIdentityService(runtime: Runtime) {
  return createService('identity', runtime, {
    ...accountHandlers(runtime),
    ...healthHandlers(runtime),
    ...invitationHandlers(runtime),
    ...mailSettingsHandlers(runtime),
    ...passwordLinkHandlers(runtime),
    ...secondStepHandlers(runtime),
  });
}
