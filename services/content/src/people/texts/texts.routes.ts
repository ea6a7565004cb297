import { ApiError, type phoneAlertRoutes } from '@cairn/contracts';
import { write, type Handlers, type Runtime } from '@cairn/runtime';
import { startMailing } from '../mailings/mailings.store';
import { formatNumber, parseAlertNumber } from '../phones/numbers';
import { savePhone } from '../phones/phones.table';
import { derivePushKeys } from '../push/push-keys';
import { refuseUnknownNeighbourhoods } from '../subscribers/audience';
import { endConsent } from '../subscribers/text-consent';
import { selectAgreedPhones } from './text-audience';
import { confirmCode, requestCode } from './text-codes';
import { findTextSettings, findTwilio, saveTextSettings, textSettings } from './text-settings';
import { findWebhookUrl } from './twilio';

type Keys = Exclude<keyof typeof phoneAlertRoutes, `POST /api/${'push' | 'twilio'}${string}`>;

export function textHandlers(runtime: Runtime): Handlers<Keys> {
  const { config, database } = runtime;

  async function requireTwilio() {
    if (!(await findTwilio(runtime))) throw new ApiError(409, textSettings.notFound);
  }

  return {
    async 'GET /api/phone-alerts'() {
      const twilio = await findTwilio(runtime);
      return {
        pushKey: derivePushKeys(config.secret).publicKey,
        textsFrom: twilio ? formatNumber(twilio.from) : null,
      };
    },

    async 'POST /api/text-alerts'({ caller, body }) {
      await requireTwilio();
      await refuseUnknownNeighbourhoods(database, body.neighbourhoods);
      if (!body.website) await requestCode(database, caller, body);
    },

    'POST /api/text-alerts/confirm': ({ caller, body }) =>
      confirmCode(runtime, caller, body.phone, body.code),

    async 'GET /api/admin/text-settings'() {
      const details = config.twilio ?? (await findTextSettings(database));
      return {
        account: details
          ? {
              source: config.twilio ? 'environment' : 'saved',
              accountSid: details.accountSid,
              from: formatNumber(details.from),
              isOn: Boolean(await findTwilio(runtime)),
            }
          : null,
        webhookUrl: findWebhookUrl(config, 'messages') ?? null,
        isDemo: config.isDemo,
      };
    },

    'PUT /api/admin/text-settings': ({ caller, body }) => saveTextSettings(runtime, caller, body),

    'DELETE /api/admin/text-settings': ({ caller }) =>
      write(database, caller, (writer) => writer.erase(textSettings, { id: 'text' })),

    'POST /api/admin/text-settings/stop': ({ caller, body }) =>
      write(database, caller, async (writer) => {
        const number = parseAlertNumber(body.phone, { isTrusted: true });
        const agreed = selectAgreedPhones(writer.transaction, { neighbourhoods: [], visibility: 'public' });
        const wasOn = Boolean(await agreed.where({ number }).first());
        if (wasOn) await endConsent(writer, number);
        return { wasOn };
      }),

    async 'POST /api/admin/text-settings/test'({ caller, body }) {
      await requireTwilio();
      const number = parseAlertNumber(body.phone, { isTrusted: true });
      const recordId = crypto.randomUUID();
      return write(database, caller, async (writer) => {
        const recipients = [(await savePhone(writer.transaction, number)).id];
        await startMailing(writer, {
          kind: 'test-text',
          recordId,
          channel: 'text',
          isEmergency: true,
          recipients,
        });
        return { recordId };
      });
    },
  };
}
