import { RSVP_DAYS_KEPT } from '@cairn/contracts';
import { Button, ErrorSummary, TextField, useFormAction } from '@cairn/ui';
import { Form } from 'react-router-dom';
import { Honeypot } from '../../core/forms/Honeypot';
import { PartySizeField } from './PartySizeField';

export function RsvpForm({ eventId }: { eventId: string }) {
  const { problem, isSending, field } = useFormAction();
  // The fragment brings a browser with no JavaScript back down to the form.
  return (
    <Form method="post" action={`/calendar/${eventId}#rsvp`} className="stack" noValidate>
      <ErrorSummary problem={problem} />
      <TextField {...field('name')} label="Your name" autoComplete="name" />
      <TextField
        {...field('email')}
        label="Your email"
        hint="We send the date for your calendar, a reminder, and word of any change."
        type="email"
        autoComplete="email"
      />
      <PartySizeField />
      <Honeypot />
      <p className="muted">
        Only the board sees who is coming. Your answer is erased {RSVP_DAYS_KEPT} days after the event.
      </p>
      <Button type="submit" icon="check" isBusy={isSending}>
        Send RSVP
      </Button>
    </Form>
  );
}
