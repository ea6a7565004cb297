import type { Meta } from '@cairn/ui';

export interface Listing {
  siteName: string;
  siteUrl: string;
  /** The page's path and query string. */
  url: string;
  /** The path of the association's own picture, for a link's preview. */
  picture: string | null;
}

/** These parameters choose what a page lists. Any other opens a dialog, or is ignored. */
const MEANINGFUL = ['status', 'category', 'type', 'search', 'year', 'month', 'page'];

function getCanonicalUrl({ siteUrl, url }: Listing) {
  const { pathname, searchParams } = new URL(siteUrl + url);
  const canonical = new URL(siteUrl + pathname.replace(/\/+$/, ''));
  for (const name of MEANINGFUL) {
    const value = searchParams.get(name);
    if (value && !(name === 'page' && value === '1')) canonical.searchParams.set(name, value);
  }
  return canonical.href;
}

/** Tags for search engines, feed readers and link previews. A page with no listing is not indexed. */
export function SearchTags({ meta, listing }: { meta: Meta; listing?: Listing }) {
  if (!listing) return <meta name="robots" content="noindex" />;
  const canonical = getCanonicalUrl(listing);
  return (
    <>
      <link rel="canonical" href={canonical} />
      <link rel="alternate" type="application/atom+xml" title="Announcements" href="/announcements.atom" />
      <meta property="og:type" content="website" />
      <meta property="og:url" content={canonical} />
      <meta property="og:site_name" content={listing.siteName} />
      <meta property="og:title" content={meta.heading} />
      {meta.description && <meta property="og:description" content={meta.description} />}
      <meta property="og:image" content={listing.siteUrl + (listing.picture ?? '/share.png')} />
    </>
  );
}
