import { Button, ButtonLink, ErrorSummary, formAction, TextField, useFormAction } from '@cairn/ui';
import { Form, Link } from 'react-router-dom';
import { Honeypot } from '../../core/forms/Honeypot';
import { Outcome } from '../subscribers/Outcome';
import { parsePreferences } from '../subscribers/subscription-forms';
import { PlaceTicks } from './PlaceTicks';

/** The number travels from one step to the next in the form, and never in the address. */
export const signUp = formAction(async (api, typing) => {
  const { phone = '', code, website } = typing;
  if (code !== undefined) {
    await api('POST /api/text-alerts/confirm', { body: { phone, code } });
    return null;
  }
  const { neighbourhoods } = parsePreferences(typing);
  await api('POST /api/text-alerts', {
    body: { phone, isLandline: 'isLandline' in typing, neighbourhoods, website },
  });
  return { typed: { phone, code: '' } };
});

function NumberForm() {
  const { problem, isSending, field } = useFormAction();
  return (
    <Form method="post" className="stack" noValidate>
      <ErrorSummary problem={problem} />
      <TextField
        {...field('phone')}
        label="Your phone number"
        hint="We send it a code, to be sure that it is yours."
        type="tel"
        autoComplete="tel"
      />
      <label className="checkbox">
        <input type="checkbox" name="isLandline" defaultChecked={Boolean(field('isLandline').defaultValue)} />
        It is a landline: call me instead
      </label>
      <PlaceTicks name="neighbourhoods" chosen={problem && parsePreferences(problem.typed).neighbourhoods} />
      <Honeypot />
      <p className="muted">
        By entering the code, you agree to automated texts or calls about emergencies and drills. How often
        varies. Message and data rates may apply. Reply STOP to end them.
      </p>
      <Button type="submit" isBusy={isSending}>
        Send Me a Code
      </Button>
    </Form>
  );
}

function CodeForm({ from }: { from: string }) {
  const { problem, isSending, field } = useFormAction();
  const phone = field('phone').defaultValue;
  return (
    <Form method="post" className="stack" noValidate>
      <ErrorSummary problem={problem} />
      <p role="status">{`A code is on its way to ${phone}. It works for 15 minutes.`}</p>
      <input type="hidden" name="phone" value={phone} />
      <TextField
        {...field('code')}
        label="The 6-digit code"
        inputMode="numeric"
        autoComplete="one-time-code"
      />
      <Button type="submit" isBusy={isSending}>
        Turn Alerts On
      </Button>
      <p className="muted">
        No code? <Link to="/phone-alerts">Ask for another</Link>.{' '}
        {`If you once replied STOP, first text START to ${from}.`}
      </p>
    </Form>
  );
}

export function TextCard({ from }: { from: string }) {
  const { isDone, field } = useFormAction();
  if (isDone)
    return (
      <Outcome title="Your number gets alerts">
        <p>{`They come from ${from}. Save that number, and let it ring through Do Not Disturb.`}</p>
        <p>
          <ButtonLink to="/">Back to Home</ButtonLink>
        </p>
      </Outcome>
    );
  return (
    <section className="card">
      <h2>By text or call</h2>
      {field('code').defaultValue === undefined ? <NumberForm /> : <CodeForm from={from} />}
    </section>
  );
}
