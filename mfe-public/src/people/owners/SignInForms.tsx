import { OWNER_LINK_HOURS, OWNER_SIGN_IN } from '@cairn/contracts';
import { Button, ButtonLink, ErrorSummary, PageHeading, TextField, useFormAction } from '@cairn/ui';
import { Form, Link } from 'react-router-dom';
import { Outcome } from '../subscribers/Outcome';

const askTheBoard = <Link to="/contact">ask the board</Link>;

function LinkSent({ next }: { next: string }) {
  return (
    <Outcome title="Check your email">
      <p>If that address is an owner’s, a link is on its way to it. Open the link on this device.</p>
      <p>{`It works once, within ${OWNER_LINK_HOURS} hours. If you have asked more than once, any of the links will do.`}</p>
      <p>
        Nothing after ten minutes? Look in your junk folder, or {askTheBoard} which address they have for you.
      </p>
      <p>
        <ButtonLink to={`${OWNER_SIGN_IN}?next=${encodeURIComponent(next)}`} look="outline">
          Try Another Address
        </ButtonLink>
      </p>
    </Outcome>
  );
}

export function SignInForms({ next, notice }: { next: string; notice?: string }) {
  const { problem, isDone, isSending, field } = useFormAction();
  const isCode = problem?.typed.code !== undefined;
  const action = `${OWNER_SIGN_IN}?next=${encodeURIComponent(next)}`;
  const form = { method: 'post', action, className: 'card', noValidate: true } as const;

  return (
    <div className="page sign-in stack">
      <PageHeading
        title="Owner Sign-In"
        subtitle="See your lot, and what is for owners only. No password needed."
      />
      {notice && <p className="notice">{notice}</p>}
      {isDone ? (
        <LinkSent next={next} />
      ) : (
        <>
          <Form {...form}>
            {!isCode && !notice && <ErrorSummary problem={problem} />}
            <TextField
              {...field('email')}
              label="Your email"
              hint="The one that the board has for you."
              type="email"
              autoComplete="email"
            />
            <Button type="submit" icon="mail" isBusy={isSending}>
              Email Me a Link
            </Button>
            <input type="hidden" name="next" value={next} />
          </Form>
          <Form {...form}>
            <h2>Have a letter with a code?</h2>
            {isCode && <ErrorSummary problem={problem} />}
            <TextField
              {...field('code')}
              label="Code"
              hint="Twelve letters and numbers."
              autoComplete="off"
              autoCapitalize="characters"
              spellCheck={false}
            />
            <Button type="submit" look="outline" disabled={isSending}>
              Sign In With the Code
            </Button>
            <input type="hidden" name="next" value={next} />
          </Form>
          <p className="muted">With no email and no code, {askTheBoard} for a letter.</p>
        </>
      )}
    </div>
  );
}
