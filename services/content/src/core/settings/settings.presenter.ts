import { splitPhoneNumbers, type Settings, type Viewer } from '@cairn/contracts';
import type { SettingsRow } from './settings.store';

export function presentSettings(
  row: SettingsRow,
  { audience = 'public' }: Viewer,
  derived: Pick<Settings, 'lastPublicChange' | 'siteUrl' | 'hasLots' | 'takesRequests'>,
): Settings {
  return {
    name: row.name,
    initials: row.initials,
    tagline: row.tagline,
    logoUrl: row.logoUrl,
    heroImageUrl: row.heroImageUrl,
    accentColour: row.accentColour,
    email: row.email,
    boardEmail: row.boardEmail,
    phone: row.phone,
    phoneParts: splitPhoneNumbers(row.phone ?? ''),
    mailingAddress: row.mailingAddress,
    neighbourhoods: row.neighbourhoods,
    timeZone: row.timeZone,
    emergencyNumbers: row.emergencyNumbers,
    governanceText: row.governanceText,
    attendanceText: row.attendanceText,
    isNoticeByPaper: row.isNoticeByPaper,
    hidesChecklist: row.hidesChecklist,
    monthsToKeepRequests: row.monthsToKeepRequests,
    updatedAt: row.updatedAt,
    paymentUrl: audience === 'public' ? null : row.paymentUrl,
    ...derived,
  };
}
