import {
  ArrowLink,
  Button,
  ErrorSummary,
  PageHeading,
  PasswordField,
  TextField,
  useFormAction,
  useUser,
} from '@cairn/ui';
import { Form, useSearchParams } from 'react-router-dom';
import { destination } from './destination';
import { Redirect } from './Redirect';

export function LoginPage() {
  const { problem, isSending, field } = useFormAction();
  const [search] = useSearchParams();
  const next = destination(search.get('next'));
  if (useUser()) return <Redirect to={next} />;

  return (
    <div className="page sign-in stack">
      <PageHeading
        title="Admin Login"
        subtitle="Only board members have access. Residents need no account to read this site."
      />
      {search.get('why') === 'signed-out' && (
        <p className="notice">
          You were signed out. Anything you had typed is kept, and will be back once you sign in.
        </p>
      )}
      <Form method="post" className="card" noValidate>
        <ErrorSummary problem={problem} />
        <input type="hidden" name="next" value={next} />
        <TextField {...field('email')} label="Email" type="email" autoComplete="username" />
        <PasswordField {...field('password')} label="Password" autoComplete="current-password" />
        <Button type="submit" isBusy={isSending}>
          Sign In
        </Button>
      </Form>
      <p>
        <ArrowLink to="/forgot-password">Forgot password?</ArrowLink>
      </p>
    </div>
  );
}
