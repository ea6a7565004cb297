import { ButtonLink } from '@cairn/ui';

export function RsvpsButton({ id, about }: { id: string; about: string }) {
  return (
    <ButtonLink to={`/admin/rsvps/${id}`} look="quiet" icon="people" about={about}>
      RSVPs
    </ButtonLink>
  );
}
