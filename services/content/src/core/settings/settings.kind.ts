import { blank, kindOf, names, picture } from '../kinds/kind';
import { settings } from './settings.store';

export const settingsKind = kindOf({
  table: settings,
  names: ['Site settings', 'Site settings'],
  titleOf: () => 'Site Settings',
  fields: {
    name: 'Association name',
    initials: 'Initials',
    tagline: 'Tagline',
    logoUrl: picture('Logo'),
    heroImageUrl: picture('Home page photograph'),
    accentColour: 'Accent colour',
    neighbourhoods: names('Neighbourhoods'),
    email: 'Association email',
    boardEmail: 'Board email',
    phone: 'Phone',
    mailingAddress: 'Mailing address',
    emergencyNumbers: 'Emergency numbers',
    governanceText: 'Governance text',
    attendanceText: 'Attendance text',
  },
  text: { whole: { email: blank, boardEmail: blank } },
  savingNote: 'The logo and the photograph stay as they are now.',
  save: (body, { api }) => api('PUT /api/admin/settings', { body }),
});
