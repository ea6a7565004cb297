import { z } from 'zod';
import {
  changesTo,
  choice,
  defaulted,
  email,
  flag,
  neighbourhoodNames,
  optional,
  paging,
  stored,
  queryFlag,
  text,
} from '../base/fields';
import type { RouteList } from '../base/route';
import { lotRoles } from './lots.terms';
import { CHECK_YOUR_EMAIL, frequencies, subscriberStatuses, topics } from './subscribers.terms';

const topic = choice('Topic', topics);
const frequency = choice('Frequency', frequencies);
const status = choice('Status', subscriberStatuses);

export const emailAddress = email('Email', 'Valid email is required');

/** Omitted fields keep their values. The default is every neighborhood and topic, sent at once. */
export const preferences = z.object({
  neighbourhoods: defaulted(neighbourhoodNames),
  topics: defaulted(
    z
      .array(topic, 'Topics must be a list')
      .min(1, 'Choose at least one topic')
      .overwrite((chosen) => topic.options.filter((one) => chosen.includes(one))),
  ),
  frequency: defaulted(frequency),
});
export type Preferences = z.output<typeof preferences>;

const choices = z.object({ neighbourhoods: z.array(z.string()), topics: z.array(topic), frequency });

const newSubscription = z.object({
  email: emailAddress,
  ...preferences.shape,
  /** Honeypot: hidden from people, so only a bot fills it in. */
  website: optional(text('website')),
});

const link = z.object({ token: text('token', 255) });

/** What the holder of a link may see. `requested` is what that link would confirm. */
const subscription = choices.extend({ email: z.string(), status, requested: choices.nullable() });
export type Subscription = z.output<typeof subscription>;

export const contactDetails = z.object({
  name: optional(text('Name', 255)),
  address: optional(text('Mailing address', 500)),
  propertyAddress: optional(text('Property address', 500)),
  phone: optional(text('Phone', 50)),
  otherPhone: optional(text('Other numbers', 255)),
});

const newSubscriber = contactDetails.extend({
  email: optional(emailAddress),
  /** Without it, an email that is already on the list is refused as a likely mistake. */
  sharesEmail: defaulted(flag('sharesEmail')),
  /** Records that they agreed to alerts at `phone`: texts or, with `isLandline`, calls. */
  textAlerts: defaulted(flag('textAlerts')),
  isLandline: defaulted(flag('isLandline')),
  ...preferences.shape,
});
export type NewSubscriber = z.output<typeof newSubscriber>;

export const subscriberChanges = changesTo(
  newSubscriber.extend({
    status: defaulted(
      choice('Status', {
        subscribed: 'Subscribed',
        'paper-only': 'Paper only',
        unsubscribed: 'Unsubscribed',
      }),
    ),
  }),
);
export type SubscriberChanges = z.output<typeof subscriberChanges>;

export const subscriber = stored.extend({
  email: z.string().nullable(),
  name: z.string().nullable(),
  address: z.string().nullable(),
  propertyAddress: z.string().nullable(),
  phone: z.string().nullable(),
  otherPhone: z.string().nullable(),
  textAlerts: z.boolean(),
  isLandline: z.boolean(),
  /** What an imported file gave in place of an email. */
  unusableEmail: z.string().nullable(),
  ...choices.shape,
  status,
  /** Those that they own, rent or manage today. */
  lots: z.array(z.object({ id: z.string(), number: z.string(), role: choice('Role', lotRoles) })),
});
export type Subscriber = z.output<typeof subscriber>;

const selection = z.object({ search: defaulted(text('Search', 200)), status: defaulted(status) });
const subscriberFilter = paging.extend(selection.shape);
export type SubscriberFilter = z.output<typeof subscriberFilter>;

/** Names come with commas between them, or each in a parameter of its own. */
const places = paging.extend({
  neighbourhoods: defaulted(
    z.preprocess((names) => [names].flat(), z.array(text('Neighborhoods', 10_100)).max(100)),
  ),
});

export const listImportQuery = z.object({
  dryRun: defaulted(queryFlag('dryRun')),
  /** Each question's `id` and the chosen option, as in `who4.0:new,who9.0:file`. */
  answers: defaulted(text('answers', 10_000)),
});

const rowRemarks = z.array(z.object({ row: z.number(), reason: z.string() }));
export const listReport = z.object({
  added: z.number(),
  updated: z.number(),
  /** How many of those are, from now on, marked as having left. */
  unsubscribed: z.number(),
  skipped: rowRemarks,
  /** About rows that are imported, such as why someone gets no email. */
  notes: rowRemarks,
  /** Only in a dry run. `row` is null for someone whose status follows from another's row. */
  changes: z.array(
    z.object({
      row: z.number().nullable(),
      title: z.string(),
      isNew: z.boolean(),
      fields: z.array(
        z.object({ label: z.string(), from: z.string().nullable(), to: z.string().nullable() }),
      ),
    }),
  ),
  /** Only in a dry run. A row is skipped until its question is answered. */
  questions: z.array(
    z.object({ id: z.string(), text: z.string(), options: z.record(z.string(), z.string()) }),
  ),
  importId: z.string().nullable(),
});
export type ListReport = z.output<typeof listReport>;

const read = { service: 'content' } as const;
const change = { ...read, keepsCache: true } as const;
const byLink = { ...change, access: 'public', body: link, response: subscription } as const;

const access = 'residents';

export const subscriberRoutes = {
  'POST /api/subscriptions': {
    ...change,
    access: 'public',
    body: newSubscription,
    response: z.object({ message: z.string() }),
    status: 202,
    // Enough for a hall full of residents on one connection.
    limit: { accepted: 100, minutes: 60, answerAnyway: CHECK_YOUR_EMAIL },
  },
  'POST /api/subscriptions/check': byLink,
  'POST /api/subscriptions/confirm': byLink,
  'POST /api/subscriptions/change': { ...byLink, body: link.extend(preferences.shape) },
  'POST /api/subscriptions/unsubscribe': byLink,

  'GET /api/admin/subscribers': { ...read, access, query: subscriberFilter, list: subscriber },
  'GET /api/admin/subscribers/counts': { ...read, access, response: z.record(status, z.number()) },
  /** Those who need a letter or a call: they have no email, want none, or their mail is refused. */
  'GET /api/admin/subscribers/unmailable': { ...read, access, query: places, list: subscriber },
  'GET /api/admin/subscribers/export': { ...read, access, query: selection, stream: true },
  'GET /api/admin/subscribers/:id': { ...read, access, response: subscriber },
  'POST /api/admin/subscribers': {
    ...change,
    access,
    body: newSubscriber,
    response: subscriber,
    status: 201,
  },
  'PUT /api/admin/subscribers/:id': { ...change, access, body: subscriberChanges, response: subscriber },
  'DELETE /api/admin/subscribers/:id': { ...change, access },
  'POST /api/admin/subscribers/import': {
    ...read,
    access,
    query: listImportQuery,
    stream: true,
    response: listReport,
  },
} as const satisfies RouteList;

export type SubscriberEvent = 'subscription.mail';
