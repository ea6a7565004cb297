export const MAX_PAGE_LENGTH = 50_000;
export const MOST_PAGES_IN_NAVIGATION = 10;

export const pagePath = ({ slug }: { slug: string }) => `/pages/${encodeURIComponent(slug)}`;
