import { EVERYTHING } from '@cairn/contracts';
import { Button, ButtonLink, ErrorSummary, PageHeading, TextField, useFormAction } from '@cairn/ui';
import { Form, Link } from 'react-router-dom';
import { Honeypot } from '../../core/forms/Honeypot';
import { ChoiceFields } from './ChoiceFields';
import { Outcome } from './Outcome';

function SubscribeForm() {
  const { problem, isSending, field } = useFormAction();
  return (
    <Form method="post" className="stack" noValidate>
      <ErrorSummary problem={problem} />
      <TextField
        {...field('email')}
        label="Your email"
        hint="Only the board sees it. Every email has a link to stop."
        type="email"
        autoComplete="email"
      />
      <ChoiceFields stored={EVERYTHING} />
      <Honeypot />
      <Button type="submit" icon="mail" isBusy={isSending}>
        Subscribe
      </Button>
    </Form>
  );
}

export function SubscribePage() {
  const { isDone } = useFormAction();
  return (
    <div className="page page-narrow stack">
      <PageHeading
        title="Get Updates"
        subtitle="Emergencies, meetings and news by email. No password needed."
      />
      <div className="notice heading">
        <p>Email will not wake you in an emergency.</p>
        <ButtonLink to="/phone-alerts" look="outline" icon="alert">
          Alert This Phone
        </ButtonLink>
      </div>
      {isDone ? (
        <Outcome title="Check your email">
          <p>One step is left: open the link in our email, and confirm.</p>
          <p>
            Nothing after ten minutes? Look in your junk folder. We send one address at most three of these a
            day.
          </p>
          <p className="row">
            <ButtonLink to="/">Back to Home</ButtonLink>
            <ButtonLink to="/subscribe" look="outline">
              Use Another Address
            </ButtonLink>
          </p>
        </Outcome>
      ) : (
        <div className="card">
          <SubscribeForm />
        </div>
      )}
      <p className="muted">
        Know a neighbor with no email? <Link to="/contact">Tell the board</Link>, who keep a list for letters
        and calls.
      </p>
    </div>
  );
}
