import { formatPeople } from '@cairn/contracts';
import { CheckboxField, TextField, useCan } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import type { FieldsProps } from './values';
import { tallyQuery } from '../../rsvps/rsvps.queries';

function Coming({ id, places }: { id: string; places: number }) {
  const coming = useQuery(tallyQuery(id)).data?.coming;
  if (!coming) return null;
  return (
    <p className="notice" role="status">
      <b>{formatPeople(coming)} coming on this date.</b>{' '}
      {places > 0 && places < coming
        ? 'That is more than the spots. Nobody loses theirs, but no more answers are taken.'
        : 'If you change its time or place, or cancel it, those with an email are told.'}
    </p>
  );
}

export function RsvpFields({ field, values, event }: FieldsProps) {
  const seesGuests = useCan('residents');
  return (
    <>
      <CheckboxField {...field('rsvpRequired')} label="RSVP required" />
      {values.rsvpRequired && (
        <TextField
          {...field('rsvpCapacity')}
          label="Spots"
          hint="How many people can come on one date. Leave it empty for no limit."
          inputMode="numeric"
          isOptional
        />
      )}
      {seesGuests && event?.rsvpRequired && <Coming id={event.id} places={Number(values.rsvpCapacity)} />}
    </>
  );
}
