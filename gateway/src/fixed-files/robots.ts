/** The sign-in pages are left open, since a crawler must read a page to see its "noindex". */
export const buildRobotsTxt = (siteUrl: string) => `User-agent: *
Allow: /api/meeting-notes/documents/
Disallow: /api/
Disallow: /admin
# The calendar's months have no end, and a dialog or a search only repeats other pages.
Disallow: /*?*month=
Disallow: /*?*dialog=
Disallow: /*?*search=
Disallow: /search?

Sitemap: ${siteUrl}/sitemap.xml
`;
