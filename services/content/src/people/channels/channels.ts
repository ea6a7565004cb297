import type { ChannelName } from '@cairn/contracts';
import type { Runtime, SendMail } from '@cairn/runtime';
import { withFreshMessage, type Channel, type PhoneHooks } from '../mailings/channel';
import type { MailHooks } from '../mailings/mail-template';
import { createMailChannel } from './mail.channel';
import { createPushChannel } from './push.channel';
import { createCallChannel, createTextChannel } from './twilio.channels';

export const createChannels = (
  runtime: Runtime,
  hooks: MailHooks & PhoneHooks,
  sendMail: SendMail,
): Record<ChannelName, Channel> => ({
  mail: createMailChannel(runtime, hooks, sendMail),
  push: withFreshMessage(runtime, hooks, createPushChannel(runtime)),
  text: withFreshMessage(runtime, hooks, createTextChannel(runtime)),
  call: withFreshMessage(runtime, hooks, createCallChannel(runtime)),
});
