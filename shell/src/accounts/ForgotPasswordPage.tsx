import { RESET_LINK_HOURS } from '@cairn/contracts';
import {
  apiQuery,
  ArrowLink,
  Button,
  ErrorSummary,
  PageHeading,
  QueryState,
  TextField,
  useApiQuery,
  useFormAction,
  type PageLoader,
} from '@cairn/ui';
import { Form } from 'react-router-dom';

const canMailQuery = apiQuery(['password-links'], (api) => api('GET /api/password-links'));

const backToSignIn = (
  <p>
    <ArrowLink to="/login" isBack>
      Back to Sign In
    </ArrowLink>
  </p>
);

function Question() {
  const { problem, isSending, field } = useFormAction();
  return (
    <Form method="post" className="card" noValidate>
      <ErrorSummary problem={problem} />
      <TextField
        {...field('email')}
        label="Email"
        hint="The one you sign in with. We will send it a link for choosing a new password."
        type="email"
        autoComplete="username"
      />
      <Button type="submit" isBusy={isSending}>
        Send Me a Link
      </Button>
    </Form>
  );
}

function WithoutMail() {
  return (
    <div className="card">
      <p className="notice">This site is not set up to send email, so it cannot send you a link.</p>
      <p>Ask an administrator to give you a new password. They can do it under Users, in the admin area.</p>
      <p>
        If nobody can sign in, whoever runs the site’s server can make you a link with the command{' '}
        <code>cairn user reset</code>.
      </p>
    </div>
  );
}

export function ForgotPasswordPage() {
  return (
    <div className="page sign-in stack">
      <PageHeading title="Forgot your password?" />
      <QueryState query={useApiQuery(canMailQuery)} failure="This page could not be loaded">
        {({ canMail }) => (canMail ? <Question /> : <WithoutMail />)}
      </QueryState>
      {backToSignIn}
    </div>
  );
}

export function LinkSentPage() {
  return (
    <div className="page sign-in stack">
      <PageHeading
        title="Check your email"
        subtitle="If that address has an account, a link is on its way to it."
      />
      <p>
        The link works once, within {RESET_LINK_HOURS} hours. If you have asked more than once, any of the
        links will do.
      </p>
      <p>
        Nothing after a few minutes? Look in your junk folder, or ask an administrator to give you a new
        password.
      </p>
      {backToSignIn}
    </div>
  );
}

export const loadForgotPasswordPage: PageLoader = ({ read }) => read(canMailQuery);
