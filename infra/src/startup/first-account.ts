import { setupLink } from '@cairn/gateway';
import type { Runtime } from '@cairn/runtime';

/** Creates the first account from the settings, if they name one. Returns instructions for the operator. */
export async function offerFirstAccount({ config, services }: Runtime) {
  const api = services.as({});
  if ((await api('GET /internal/account-count')) > 0) return [];
  if (!config.admin) return ['Open this link to set up the site. It works once:', `  ${setupLink(config)}`];

  await api('POST /internal/first-account', {
    body: { firstName: 'Site', lastName: 'Administrator', ...config.admin },
  });
  return [`Created the first account, for ${config.admin.email}. Sign in at ${config.publicUrl}/login`];
}
