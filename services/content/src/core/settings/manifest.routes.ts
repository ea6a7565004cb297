import { getInitials, LOGO_SIDE, safeAccent } from '@cairn/contracts';
import type { Handlers, Runtime } from '@cairn/runtime';
import { getSettings } from './settings.store';

/** A phone cuts a longer name short under the icon. */
const MAX_SHORT_NAME = 12;

const icon = (name: string, size: number, purpose = 'any') => ({
  src: `/assets/shell/${name}.png`,
  sizes: `${size}x${size}`,
  type: 'image/png',
  purpose,
});

/** What a phone needs to install the site, under the association's own name. */
export function manifestHandlers({ database }: Runtime): Handlers<'GET /manifest.webmanifest'> {
  return {
    'GET /manifest.webmanifest': async () => {
      const { name, initials, tagline, logoUrl, accentColour } = await getSettings(database);
      return JSON.stringify({
        id: '/',
        name,
        short_name: name.length <= MAX_SHORT_NAME ? name : (initials ?? getInitials(name)),
        description: tagline ?? undefined,
        start_url: '/',
        display: 'standalone',
        background_color: '#faf7f0',
        theme_color: safeAccent(accentColour),
        icons: logoUrl
          ? [{ src: logoUrl, sizes: `${LOGO_SIDE}x${LOGO_SIDE}`, type: 'image/png' }]
          : [icon('icon-192', 192), icon('icon-512', 512), icon('icon-maskable', 512, 'maskable')],
        shortcuts: [{ name: 'Alerts and emergency numbers', short_name: 'Status', url: '/status' }],
      });
    },
  };
}
