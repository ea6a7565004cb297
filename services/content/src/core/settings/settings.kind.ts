import { MY_LOT, OWNER_DIRECTORY, REQUESTS_PAGE, VOTE_CODE_PAGE } from '@cairn/contracts';
import { defineExport } from '../kinds/export';
import { fixedField, flagField, listField, pictureField } from '../kinds/fields';
import { blank, defineKind } from '../kinds/kind';
import { settings } from './settings.store';

/** One of the site's own pages, which search finds through the settings' row. */
const fixedPage = (index: string, title: string, address: string) =>
  ({ type: 'page', index, title: `'${title}'`, date: 'r."updatedAt"', address }) as const;

/** Leaves out the page of a feature that the association does not use. */
const ifAny = (table: string, condition = 'true') =>
  `(exists (select from content.${table} where "deletedAt" is null and ${condition}))::int`;

export const settingsKind = defineKind({
  table: settings,
  names: ['Site settings', 'Site settings'],
  title: () => 'Site Settings',
  visibleTo: (database) => database(settings.name),
  fields: {
    name: 'Association name',
    initials: 'Initials',
    tagline: 'Tagline',
    logoUrl: pictureField('Logo'),
    heroImageUrl: pictureField('Home page photograph'),
    accentColour: 'Accent color',
    neighbourhoods: listField('Neighborhoods'),
    email: 'Association email',
    boardEmail: 'Board email',
    phone: 'Phone',
    mailingAddress: 'Mailing address',
    timeZone: fixedField<string>({ label: 'Time zone', format: String }),
    emergencyNumbers: 'Emergency numbers',
    governanceText: 'Governance text',
    attendanceText: 'Attendance text',
    paymentUrl: 'Payment link',
    isNoticeByPaper: flagField('Notice on paper for every lot'),
    hidesChecklist: fixedField(flagField('Checklist put away')),
    monthsToKeepRequests: { label: 'Months to keep closed requests', format: String },
    searchSynonyms: 'Search synonyms',
  },
  text: { whole: { email: blank, boardEmail: blank, paymentUrl: blank } },
  savingNote: 'The time zone, the logo and the photograph stay as they are now.',
  save: (body, { api }) => api('PUT /api/admin/settings', { body }),

  search: [
    {
      type: 'emergency-numbers',
      title: `'Emergency numbers'`,
      date: 'r."updatedAt"',
      address: '/status',
      hasPhones: true,
      factor: '(r."emergencyNumbers" is not null)::int',
      boost: (question) => (/\b(call|number|phone)\b/i.test(question) ? 1.5 : 1),
    },
    { ...fixedPage('contact', 'Contact the board', '/contact'), hasPhones: true },
    fixedPage('governance', 'About the board', '/board'),
    fixedPage('subscribe', 'Get updates by email', '/subscribe'),
    fixedPage('calendar', 'Community Calendar', '/calendar'),
    fixedPage('phone-alerts', 'Get alerts on your phone', '/phone-alerts'),
    {
      ...fixedPage('requests', 'Make a request', REQUESTS_PAGE),
      factor: ifAny('request_kinds', '"isOffered"'),
    },
    { ...fixedPage('my-lot', 'My Lot', MY_LOT), factor: ifAny('lots') },
    { ...fixedPage('directory', 'Owners’ directory', OWNER_DIRECTORY), factor: ifAny('lots') },
    { ...fixedPage('vote-code', 'Vote online', VOTE_CODE_PAGE), factor: ifAny('lots') },
  ],
  export: defineExport({
    order: 110,
    table: 'Settings',
    list: async (_, { api }) => ({ items: [await api('GET /api/settings')], total: 1 }),
    present: ({
      phoneParts,
      hidesChecklist,
      isNoticeByPaper,
      hasLots,
      takesRequests,
      monthsToKeepRequests,
      paymentUrl,
      ...row
    }) => ({
      tables: { Settings: [row] },
    }),
  }),
});
