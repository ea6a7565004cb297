import { z } from 'zod';
import { changesTo, defaulted, email, flag, optional, text, webAddress, wholeNumber } from '../base/fields';
import { findIanaZone } from '../base/time-zone';
import { picturePath } from './pictures';
import { phoneParts } from '../base/phones';
import type { RouteList } from '../base/route';

/** A hex color: with or without the #, in either case, with three or six digits. */
const colour = (label: string) =>
  text(label)
    .regex(/^#?([\da-fA-F]{3}){1,2}$/, `${label} must be a color code, such as #1f4d36`)
    .overwrite((code) => {
      const digits = code.replace('#', '').toLowerCase();
      return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
    });

/** Intl also takes offsets, and abbreviations that mean several zones, such as "CST". */
const isTimeZone = (name: string) => /^(UTC|GMT)$|\//i.test(name) && findIanaZone(name) !== undefined;

export const settingsFields = z.object({
  name: text('Association name', 255),
  initials: optional(text('Initials', 5)),
  tagline: optional(text('Tagline', 255)),
  logoUrl: picturePath('Logo'),
  heroImageUrl: picturePath('Home page photograph'),
  accentColour: optional(colour('Accent color')),
  email: optional(email('Association email')),
  boardEmail: optional(email('Board email')),
  phone: optional(text('Phone', 50)),
  mailingAddress: optional(text('Mailing address', 500)),
  neighbourhoods: z
    .array(text('Neighborhood name', 100), 'Neighborhoods must be a list of names')
    .max(100, 'There can be at most 100 neighborhoods')
    .overwrite((names) => [...new Set(names)])
    .refine(
      (names) => new Set(names.map((name) => name.toLowerCase())).size === names.length,
      'Two neighborhoods cannot differ only in capitals',
    )
    .optional(),
  /** The new name of each removed neighborhood, or null for none. Inferred if omitted. */
  renamed: defaulted(
    z.record(z.string(), text('New name', 100).nullable(), 'renamed must give a new name for each old one'),
  ),
  timeZone: defaulted(
    text('Time zone', 100).refine(isTimeZone, 'Time zone must be a name such as America/Denver'),
  ),
  emergencyNumbers: optional(text('Emergency numbers', 500)),
  governanceText: optional(text('Governance text', 5000)),
  attendanceText: optional(text('Attendance text', 5000)),
  paymentUrl: optional(webAddress('Payment link')),
  isNoticeByPaper: defaulted(flag('isNoticeByPaper')),
  hidesChecklist: defaulted(flag('hidesChecklist')),
  monthsToKeepRequests: optional(wholeNumber('Months', 1, 600)),
  /** Words that stand for one another, a group to a line. `GET /api/admin/search/synonyms` reads it. */
  searchSynonyms: optional(
    text('Synonyms', 5000).superRefine((lines, context) => {
      const alone = lines.split('\n').find((line) => line.trim() && !/[,;=]/.test(line));
      if (alone) context.addIssue(`Put a comma between the words that mean the same: ${alone.trim()}`);
    }),
  ),
});

const settingsChanges = changesTo(settingsFields);
export type SettingsChanges = z.output<typeof settingsChanges>;

const settings = z.object({
  name: z.string(),
  initials: z.string().nullable(),
  tagline: z.string().nullable(),
  logoUrl: z.string().nullable(),
  heroImageUrl: z.string().nullable(),
  /** As it was chosen. `accentShades` makes it safe to read. */
  accentColour: z.string().nullable(),
  email: z.string().nullable(),
  boardEmail: z.string().nullable(),
  phone: z.string().nullable(),
  phoneParts,
  mailingAddress: z.string().nullable(),
  neighbourhoods: z.array(z.string()),
  /** An IANA name. */
  timeZone: z.string(),
  /** One on each line, for the status page and the door flyer. */
  emergencyNumbers: z.string().nullable(),
  governanceText: z.string().nullable(),
  attendanceText: z.string().nullable(),
  /** Every lot gets a letter, and email only supplements it. */
  isNoticeByPaper: z.boolean(),
  /** The board has put the dashboard's checklist away. */
  hidesChecklist: z.boolean(),
  /** Until a lot is entered, the site shows nothing about lots or owners. */
  hasLots: z.boolean(),
  /** Whether residents are offered any kind of request. */
  takesRequests: z.boolean(),
  /** How long after it is closed a request is erased, unless it has a decision. Null is never. */
  monthsToKeepRequests: z.int().nullable(),
  /** Where owners pay. Visitors get null. */
  paymentUrl: z.string().nullable(),
  updatedAt: z.string(),
  /** When anything that visitors can see last changed. */
  lastPublicChange: z.string(),
  /** The site's public address, for links that leave the page. */
  siteUrl: z.string(),
});
export type Settings = z.output<typeof settings>;

const service = 'content';
const access = 'settings';

export const settingsRoutes = {
  'GET /api/settings': { service, access: 'public', response: settings },
  'PUT /api/admin/settings': { service, access, body: settingsChanges, response: settings },

  'PUT /internal/settings': { service, access: 'internal', body: settingsChanges },
} as const satisfies RouteList;
