import { runPrepared, write, type Runtime } from '@cairn/runtime';
import { LRUCache } from 'lru-cache';
import { getSettings } from '../../core';
import type { PhoneChannel, PhoneMessage } from '../mailings/channel';
import { sendAtMostOnce } from '../mailings/outcomes';
import { PHONES, type PhoneRow } from '../phones/phones.table';
import { handleRefusal } from '../texts/refusals';
import { selectAgreedPhones } from '../texts/text-audience';
import { findTwilio } from '../texts/text-settings';
import { formatCall, formatText } from '../texts/text-wording';
import { findWebhookUrl, postToTwilio } from '../texts/twilio';

interface Draft {
  siteName: string;
  message: PhoneMessage;
  secondsLeft: number;
  callbackUrl?: string;
}

function createTwilioChannel(
  runtime: Runtime,
  resource: 'Messages' | 'Calls',
  toFields: (draft: Draft) => Record<string, string>,
): PhoneChannel {
  const { config, database } = runtime;
  // Read once a second for each mailing, and not for each recipient.
  const senders = new LRUCache({
    max: 100,
    ttl: 1000,
    ignoreFetchAbort: true,
    fetchMethod: async () => ({
      twilio: await findTwilio(runtime),
      siteName: (await getSettings(database)).name,
    }),
  });

  async function findRecipient(
    id: string,
    message: PhoneMessage,
  ): Promise<{ phone?: PhoneRow; message: PhoneMessage }> {
    const { path, neighbourhoods = [], visibility, publicWords } = message;
    const allowed = path
      ? selectAgreedPhones(database, { neighbourhoods, visibility })
      : database<PhoneRow>(PHONES).where({ isBlocked: false });
    const [phone] = await runPrepared<PhoneRow>(database, allowed.where({ id }));
    return !phone && publicWords && visibility !== 'public'
      ? findRecipient(id, { ...message, ...publicWords, visibility: 'public' })
      : { phone, message };
  }

  return async ({ id, recipientId, mailing }, fullMessage, secondsLeft) => {
    const { twilio, siteName } = await senders.forceFetch(mailing.id);
    if (!twilio) return { state: 'refused', reason: 'Text messages are not set up', isAddressWrong: false };
    // Asked last, so that a STOP or a correction holds for whatever was already waiting.
    const { phone, message } = await findRecipient(recipientId, fullMessage);
    if (!phone) return { state: 'skipped' };

    const callbackUrl = findWebhookUrl(config, `deliveries/${id}`);
    const fields = {
      To: phone.number,
      ...(callbackUrl && { StatusCallback: callbackUrl }),
      ...toFields({ siteName, message, secondsLeft, callbackUrl }),
    };
    return sendAtMostOnce(database, id, async () => {
      const answer = await postToTwilio(config, twilio, resource, fields);
      if (answer.state !== 'refused') return answer;
      return write(database, {}, (writer) => handleRefusal(writer, mailing, phone, answer.code));
    });
  };
}

export const createTextChannel = (runtime: Runtime) =>
  createTwilioChannel(runtime, 'Messages', ({ siteName, message, secondsLeft }) => ({
    Body: formatText({ name: siteName, url: runtime.config.publicUrl }, message),
    ValidityPeriod: String(secondsLeft),
  }));

export const createCallChannel = (runtime: Runtime) =>
  createTwilioChannel(runtime, 'Calls', ({ siteName, message, callbackUrl }) => ({
    Twiml: formatCall(siteName, message, callbackUrl),
    // Waits for an answering machine's beep.
    MachineDetection: 'DetectMessageEnd',
  }));
