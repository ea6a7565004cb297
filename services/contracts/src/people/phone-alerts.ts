import { z } from 'zod';
import { defaulted, flag, neighbourhoodNames, optional, text } from '../base/fields';
import type { RouteList } from '../base/route';

const endpoint = text('endpoint', 2048);
const neighbourhoods = defaulted(neighbourhoodNames);
const phone = text('Phone number', 50);

/** A browser's `PushSubscription`, as JSON. Neighborhoods that are left out stay as they were. */
const pushSubscription = z.object({
  endpoint,
  keys: z.object({ p256dh: text('p256dh', 100), auth: text('auth', 100) }, 'keys are required'),
  neighbourhoods,
  /** The endpoint that this phone had before. */
  replaces: defaulted(endpoint),
});
export type NewPushSubscription = z.output<typeof pushSubscription>;

/** What the service worker gets. A notification replaces an earlier one with its `tag`. */
export interface PushPayload {
  title: string;
  body: string;
  path: string;
  tag: string;
  timestamp: number;
  silent: boolean;
}

const codeRequest = z.object({
  phone,
  isLandline: defaulted(flag('isLandline')),
  neighbourhoods,
  /** Honeypot: hidden from people, so only a bot fills it in. */
  website: optional(text('website')),
});
export type CodeRequest = z.output<typeof codeRequest>;

export const twilioDetails = z.object({
  accountSid: text('Account SID', 34).regex(
    /^AC[\da-fA-F]{32}$/,
    'The Account SID starts with AC, and has 34 characters',
  ),
  authToken: text('Auth Token', 200),
  from: phone,
});
export type TwilioDetails = z.output<typeof twilioDetails>;

export const testText = z.object({ phone });

/** Never holds the token. Saved details are off after a restore elsewhere, or under another SECRET. */
const textSettings = z.object({
  account: z
    .object({
      source: z.enum(['environment', 'saved']),
      accountSid: z.string(),
      from: z.string(),
      isOn: z.boolean(),
    })
    .nullable(),
  /** Null while the site has no address that Twilio could reach. */
  webhookUrl: z.string().nullable(),
  isDemo: z.boolean(),
});
export type TextSettings = z.output<typeof textSettings>;

const service = 'content';
const visitor = { service, access: 'public', keepsCache: true } as const;
const admin = { service, access: 'accounts' } as const;

export const phoneAlertRoutes = {
  /** `textsFrom` is null while texts are not set up. */
  'GET /api/phone-alerts': {
    service,
    access: 'public',
    response: z.object({ pushKey: z.string(), textsFrom: z.string().nullable() }),
  },
  'POST /api/push-subscriptions': {
    ...visitor,
    body: pushSubscription,
    limit: { accepted: 100, minutes: 60, tooMany: 'Too many phones have signed up from this connection' },
  },
  'POST /api/push-subscriptions/check': {
    ...visitor,
    body: z.object({ endpoint }),
    response: z.object({ isOn: z.boolean(), neighbourhoods: z.array(z.string()) }),
  },
  'POST /api/push-subscriptions/remove': { ...visitor, body: z.object({ endpoint }) },

  'POST /api/text-alerts': {
    ...visitor,
    body: codeRequest,
    limit: { accepted: 20, minutes: 1440, tooMany: 'Too many codes were asked for from this connection' },
  },
  'POST /api/text-alerts/confirm': { ...visitor, body: z.object({ phone, code: text('Code', 20) }) },

  // Twilio posts forms to these two, signed in X-Twilio-Signature, and gets TwiML.
  'POST /api/twilio/messages': { ...visitor, stream: true },
  'POST /api/twilio/deliveries/:id': { ...visitor, stream: true },

  'GET /api/admin/text-settings': { ...admin, response: textSettings },
  'PUT /api/admin/text-settings': { ...admin, body: twilioDetails },
  'DELETE /api/admin/text-settings': admin,
  /** Ends a number's alerts, whether or not it is a resident's. */
  'POST /api/admin/text-settings/stop': {
    ...admin,
    body: testText,
    response: z.object({ wasOn: z.boolean() }),
  },
  /** Its outcome is the mailing of the kind `test-text` with this `recordId`. */
  'POST /api/admin/text-settings/test': {
    ...admin,
    body: testText,
    response: z.object({ recordId: z.string() }),
    status: 202,
    keepsCache: true,
  },
} as const satisfies RouteList;
