export function BoardAdminPage() {
  return null;
}
