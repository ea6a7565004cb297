import { ButtonLink, useCan } from '@cairn/ui';

export function RsvpsButton({ id, about }: { id: string; about: string }) {
  if (!useCan('residents')) return null;
  return (
    <ButtonLink to={`/admin/rsvps/${id}`} look="quiet" icon="people" about={about}>
      RSVPs
    </ButtonLink>
  );
}
