export function LocalLinksPage() {
  return null;
}
