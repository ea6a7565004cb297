export function MeetingsAdminPage() {
  return null;
}
