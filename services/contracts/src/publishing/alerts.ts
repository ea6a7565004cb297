import { z } from 'zod';
import { MAX_ALERT_UPDATE } from './alerts.terms';
import { announcement, newAnnouncement } from './announcements';
import { defaulted, flag, optional, paging, stored, text, wholeNumber } from '../base/fields';
import type { RouteList } from '../base/route';
import { attachedDocument } from '../core';
import { mailStatus } from '../people/mailings';

const notify = defaulted(flag('notify'));

export const newAlertUpdate = z.object({ text: text('Update', MAX_ALERT_UPDATE), notify });
export type NewAlertUpdate = z.output<typeof newAlertUpdate>;

export const allClear = z.object({ text: optional(text('Message', MAX_ALERT_UPDATE)), notify });
export type AllClear = z.output<typeof allClear>;

const updateChanges = z.object({ text: defaulted(text('Update', MAX_ALERT_UPDATE)), notify });
export type AlertUpdateChanges = z.output<typeof updateChanges>;

export const alertUpdate = stored.extend({ text: z.string(), isAllClear: z.boolean() });
export type AlertUpdate = z.output<typeof alertUpdate>;

/** All that an announcement's own page shows. */
const fullAnnouncement = announcement.extend({
  updates: z.array(alertUpdate),
  documents: z.array(attachedDocument),
});
export type FullAnnouncement = z.output<typeof fullAnnouncement>;

/** For the board. Updates come newest first. */
const alert = announcement.extend({
  isOver: z.boolean(),
  isDrill: z.boolean(),
  updates: z.array(alertUpdate.extend({ notify: z.boolean() })),
});
export type Alert = z.output<typeof alert>;

/** A line of the banner: one alert's latest update. */
const headline = z.object({
  id: z.string(),
  title: z.string(),
  text: z.string(),
  at: z.string(),
  isUpdated: z.boolean(),
  isOver: z.boolean(),
});
export type AlertHeadline = z.output<typeof headline>;

/** An alert that is being written or, with a `step`, its update or all-clear. */
const alertDraft = newAnnouncement
  .pick({ format: true, neighbourhoods: true, visibility: true, isDrill: true })
  .extend({
    title: defaulted(text('Title')),
    content: defaulted(text('Content')),
    step: defaulted(z.enum(['update', 'all-clear'], 'step must be update or all-clear')),
  });
export type AlertDraft = z.output<typeof alertDraft>;

/** How many phones each channel has for it, and the text message as it would go. */
const phoneReach = z.object({
  push: z.int(),
  text: z.int(),
  call: z.int(),
  isTextOn: z.boolean(),
  words: z.string(),
  segments: z.int(),
  /** The text message leaves out the end. */
  isCut: z.boolean(),
});
export type PhoneReach = z.output<typeof phoneReach>;

/** A lot, or a household that is on none. */
const door = z.object({
  id: z.string(),
  lotNumber: z.string().nullable(),
  address: z.string().nullable(),
  neighbourhood: z.string().nullable(),
  /** `tried` says what became of each message to them. */
  people: z.array(
    z.object({
      name: z.string(),
      isTenant: z.boolean(),
      phones: z.array(z.string()),
      tried: z.array(z.string()),
    }),
  ),
  team: z.int().nullable(),
  tickedAt: z.string().nullable(),
  /** With no `tickedAt`, they checked it off before the latest message. */
  tickedBy: z.string().nullable(),
});
export type AlertDoor = z.output<typeof door>;

/** With `by: 'phone'`, a home that only email reached counts as not reached. */
const doorFilter = z.object({ by: defaulted(z.enum(['any', 'phone'], 'by must be any or phone')) });
export type DoorFilter = z.output<typeof doorFilter>;

export const doorSplit = doorFilter.extend({ teams: wholeNumber('Teams', 1, 50) });

const service = 'content';
const access = 'alerts';

export const alertRoutes = {
  'GET /api/alerts': { service, access: 'public', query: paging, list: headline },
  'GET /api/announcements/:id/updates': { service, access: 'public', response: z.array(alertUpdate) },
  'GET /api/announcements/:id/page': { service, access: 'public', response: fullAnnouncement },
  'GET /api/admin/alerts': { service, access, query: paging, list: alert },
  'POST /api/admin/alerts/:id/updates': {
    service,
    access,
    body: newAlertUpdate,
    response: alertUpdate,
    status: 201,
  },
  /** `notify: true` mails an update or all-clear that has not been mailed. New `text` is not mailed again. */
  'PUT /api/admin/alerts/:id/updates/:updateId': {
    service,
    access,
    body: updateChanges,
    response: alertUpdate,
  },
  'DELETE /api/admin/alerts/:id/updates/:updateId': { service, access },
  'POST /api/admin/alerts/:id/all-clear': {
    service,
    access,
    body: allClear,
    response: alertUpdate,
    status: 201,
  },

  'POST /api/admin/alerts/preview': {
    service,
    access,
    body: alertDraft,
    response: phoneReach,
    keepsCache: true,
  },

  /** The doors where no channel got through, in walking order. `total` counts the reached ones too. */
  'GET /api/admin/alerts/:id/unreached': {
    service,
    access: 'residents',
    query: doorFilter,
    response: z.object({ total: z.int(), doors: z.array(door) }),
  },
  'PUT /api/admin/alerts/:id/unreached/:doorId': {
    service,
    access: 'residents',
    body: z.object({ isTicked: flag('isTicked') }),
    keepsCache: true,
  },
  /** Shares the doors that are not checked off among this many teams. */
  'PUT /api/admin/alerts/:id/teams': { service, access: 'residents', body: doorSplit, keepsCache: true },

  /** Without the `residents` permission, the mail server's own words are left out, since they may name someone. */
  'GET /api/admin/mail': { service, access, response: mailStatus },
} as const satisfies RouteList;
