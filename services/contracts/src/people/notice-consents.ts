import { z } from 'zod';
import { calendarDate, choice, defaulted, email, text } from '../base/fields';
import type { RouteList } from '../base/route';
import { consentEndings, noticeReasons } from './notice-consents.terms';

export const newNoticeConsent = z.object({
  source: text('How it was given', 200),
  /** Defaults to today. */
  givenOn: defaulted(calendarDate('Given on')),
  /** The address that the consent names. It is refused if the person has another by now. */
  email: defaulted(email('Email')),
});
export type NewNoticeConsent = z.output<typeof newNoticeConsent>;

export const noticeConsent = z.object({
  id: z.string(),
  email: z.string(),
  givenOn: z.string(),
  source: z.string(),
  /** Null if the owner gave it on the site. */
  recordedBy: z.string().nullable(),
  ending: choice('Ending', consentEndings).nullable(),
  endedAt: z.string().nullable(),
  endedBy: z.string().nullable(),
});
export type NoticeConsent = z.output<typeof noticeConsent>;

export const noticeWay = z.object({
  way: z.enum(['email', 'paper']),
  reasonCode: choice('Reason', noticeReasons),
  reason: z.string(),
  /** The consent that stands for their present address, even if something else means paper. */
  consent: noticeConsent.nullable(),
});
export type NoticeWay = z.output<typeof noticeWay>;

const consentRecord = noticeWay.extend({
  /** Every consent that they have given, newest first. */
  consents: z.array(noticeConsent),
});
export type ConsentRecord = z.output<typeof consentRecord>;

const route = { service: 'content', access: 'residents', response: consentRecord } as const;

export const noticeConsentRoutes = {
  'GET /api/admin/subscribers/:id/notice-consent': route,
  /** Records a consent. The same one, sent again, changes nothing. */
  'PUT /api/admin/subscribers/:id/notice-consent': { ...route, body: newNoticeConsent, keepsCache: true },
  /** Withdraws it. It stays in `consents`. */
  'DELETE /api/admin/subscribers/:id/notice-consent': { ...route, keepsCache: true },
} as const satisfies RouteList;
