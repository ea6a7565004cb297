export function LinksAdminPage() {
  return null;
}
