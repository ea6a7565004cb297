import { ApiError } from '@cairn/contracts';
import { write, type Handlers, type Runtime, type Writer } from '@cairn/runtime';
import type { Request, Response } from 'express';
import { readFileBody } from '../../core';
import type { Outcome } from '../mailings/channel';
import { DELIVERIES, MAILINGS, type DeliveryRow, type MailingRow } from '../mailings/mailings.store';
import { endDelivery } from '../mailings/outcomes';
import { PHONES, type PhoneRow } from '../phones/phones.table';
import { endConsent, undoStop } from '../subscribers/text-consent';
import { handleRefusal } from './refusals';
import { findTwilio } from './text-settings';
import { LEAVE_KEY } from './text-wording';
import { isSignedByTwilio } from './twilio';

type Form = Partial<Record<string, string>>;

const LIMITS = {
  mediaType: 'application/x-www-form-urlencoded',
  maxBytes: 64_000,
  tooLarge: 'The request is too large',
};
// Twilio acts on the bare words alone. A neighbor who asks "cancel the meeting?" has not left.
const STOP =
  /^\W*((please\W+)?(stop|stopall|unsubscribe|opt\W?out|revoke)(\W+(all|please|texts|texting( me)?))*|cancel|end|quit)\W*$/i;
const START = /^\W*(start|unstop|yes)\W*$/i;

const UNANSWERED: Form = {
  busy: 'The line was busy',
  'no-answer': 'Nobody answered',
  failed: 'The call did not connect',
  canceled: 'The call did not connect',
};

/** Only a call that a person is known to have answered counts as arrived. */
function toCallOutcome({ CallStatus = '', AnsweredBy }: Form): Outcome {
  const reason = UNANSWERED[CallStatus];
  if (reason) return { state: 'refused', reason, isAddressWrong: false };
  return { state: CallStatus === 'completed' && AnsweredBy === 'human' ? 'delivered' : 'sent' };
}

/** Receipts come in any order, and more than once, so none changes an outcome that is final. */
async function applyReceipt(writer: Writer, id: string, form: Form) {
  const { transaction } = writer;
  const delivery = await transaction<DeliveryRow>(DELIVERIES).where({ id }).first();
  const phone = delivery && (await transaction<PhoneRow>(PHONES).where({ id: delivery.recipientId }).first());
  if (!delivery || !phone) return;
  if (form.Digits === LEAVE_KEY) await endConsent(writer, phone.number);

  const open: DeliveryRow['state'][] = ['sending', 'unknown', 'sent'];
  if (!open.includes(delivery.state)) return;
  const end = (outcome: Outcome) => endDelivery(transaction, id, outcome, open);
  if (form.CallStatus) return void (await end(toCallOutcome(form)));
  if (form.MessageStatus !== 'failed' && form.MessageStatus !== 'undelivered')
    return void (await end({ state: form.MessageStatus === 'delivered' ? 'delivered' : 'sent' }));
  const mailing = await transaction(MAILINGS).where({ id: delivery.mailingId }).first<MailingRow>();
  await end(await handleRefusal(writer, mailing, phone, Number(form.ErrorCode) || 0));
}

export function webhookHandlers(
  runtime: Runtime,
): Handlers<`POST /api/twilio/${'messages' | 'deliveries/:id'}`> {
  const { config, database } = runtime;

  async function readSignedForm(request: Request): Promise<Form> {
    const form = new URLSearchParams((await readFileBody(request, LIMITS)).toString());
    const twilio = await findTwilio(runtime);
    const signature = request.get('X-Twilio-Signature');
    if (!twilio || !isSignedByTwilio(twilio.authToken, config.publicUrl + request.url, form, signature))
      throw new ApiError(403, 'This request was not signed by Twilio');
    return Object.fromEntries(form);
  }

  const answer = (response: Response, twiml = '') =>
    void response.type('text/xml').send(`<Response>${twiml}</Response>`);

  return {
    // The site never replies, since a reply costs money. Twilio itself answers STOP, START and HELP.
    async 'POST /api/twilio/messages'({ request, response }) {
      const { From: number, Body = '', OptOutType } = await readSignedForm(request);
      if (number && (OptOutType === 'STOP' || STOP.test(Body)))
        await write(database, {}, (writer) => endConsent(writer, number, { isStop: true }));
      else if (number && (OptOutType === 'START' || START.test(Body)))
        await write(database, {}, (writer) => undoStop(writer, number));
      answer(response);
    },

    async 'POST /api/twilio/deliveries/:id'({ params, request, response }) {
      const form = await readSignedForm(request);
      await write(database, {}, (writer) => applyReceipt(writer, params.id, form));
      answer(response, form.Digits === LEAVE_KEY ? '<Say>You will get no more of these calls.</Say>' : '');
    },
  };
}
