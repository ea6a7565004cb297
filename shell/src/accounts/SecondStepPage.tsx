import { nullOnStatus, type SecondStepChoices } from '@cairn/contracts';
import {
  apiQuery,
  Button,
  ButtonLink,
  DeadEnd,
  ErrorSummary,
  FieldError,
  PageHeading,
  QueryState,
  signInPath,
  TextField,
  useApiQuery,
  useFormAction,
  useHydrated,
  useUser,
  type PageLoader,
} from '@cairn/ui';
import { canUsePasskeys, getPasskey } from '@cairn/ui/passkeys';
import { useState } from 'react';
import { Form, useSearchParams, useSubmit } from 'react-router-dom';
import { destination } from './destination';
import { Redirect } from './Redirect';

interface Attempt {
  token: string;
  next: string;
}

const choicesQuery = (token: string) =>
  apiQuery(['second-step', token], (api) =>
    api('POST /api/login/second-step/check', { body: { token } })
      .catch(nullOnStatus(404))
      .catch(nullOnStatus(400)),
  );

function PasskeyButton({ options, attempt }: { options: object; attempt: Attempt }) {
  const submit = useSubmit();
  const { isSending } = useFormAction();
  const [problem, setProblem] = useState<string>();
  if (!useHydrated() || !canUsePasskeys())
    return <p className="muted">Your passkey needs JavaScript and a recent browser.</p>;

  async function ask() {
    setProblem(undefined);
    try {
      await submit({ ...attempt, passkey: await getPasskey(options) }, { method: 'post' });
    } catch (error) {
      setProblem((error as Error).message);
    }
  }

  return (
    <>
      <Button icon="lock" isBusy={isSending} onClick={() => void ask()}>
        Use My Passkey
      </Button>
      {problem && <FieldError role="alert">{problem}</FieldError>}
    </>
  );
}

function Question({
  choices: { hasAuthenticator, passkey },
  attempt,
}: {
  choices: SecondStepChoices;
  attempt: Attempt;
}) {
  const { problem, isSending, field } = useFormAction();
  return (
    <div className="page sign-in stack">
      <PageHeading title="One more step" subtitle="Your password is accepted. Now show that it is you." />
      <Form method="post" className="card" noValidate>
        <ErrorSummary problem={problem} />
        <input type="hidden" name="token" value={attempt.token} />
        <input type="hidden" name="next" value={attempt.next} />
        {passkey && <PasskeyButton options={passkey} attempt={attempt} />}
        {!passkey && !hasAuthenticator && (
          <p className="notice">
            Your passkey or authenticator app stopped working when the site was moved. Use a recovery code,
            and then set it up again.
          </p>
        )}
        <TextField
          {...field('code')}
          label={hasAuthenticator ? 'Code' : 'Recovery code'}
          hint={
            hasAuthenticator
              ? 'The six digits in your authenticator app, or one of your recovery codes.'
              : 'One of the codes that you saved. Each works once.'
          }
          autoComplete="one-time-code"
          autoCapitalize="none"
          spellCheck={false}
        />
        <Button type="submit" look={passkey ? 'outline' : undefined} isBusy={isSending}>
          Sign In
        </Button>
      </Form>
      <p className="muted">
        Lost your phone and your codes? An administrator can clear your second step under Users. So can
        whoever runs the site’s server, with <code>cairn user reset</code>.
      </p>
    </div>
  );
}

export function SecondStepPage() {
  const [search] = useSearchParams();
  const attempt = { token: search.get('token') ?? '', next: destination(search.get('next')) };
  const user = useUser();

  function renderExpired() {
    if (user) return <Redirect to={attempt.next} />;
    return (
      <DeadEnd title="This sign-in has expired" text="Please give your password again.">
        <ButtonLink to={signInPath(attempt.next)}>Go to Sign In</ButtonLink>
      </DeadEnd>
    );
  }

  return (
    <QueryState query={useApiQuery(choicesQuery(attempt.token))} failure="Failed to check the sign-in">
      {(choices) => (choices ? <Question choices={choices} attempt={attempt} /> : renderExpired())}
    </QueryState>
  );
}

export const loadSecondStepPage: PageLoader = ({ read, search }) =>
  read(choicesQuery(search.get('token') ?? ''));
