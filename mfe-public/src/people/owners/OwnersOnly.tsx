import { ButtonLink, DeadEnd, useIsOwner, useSettings } from '@cairn/ui';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { SignInForms } from './SignInForms';

export function WithLots({ children }: { children: ReactNode }) {
  if (useSettings().hasLots) return children;
  return (
    <DeadEnd title="Page Not Found" text="This association does not keep its lots on the site.">
      <ButtonLink to="/">Back to Home</ButtonLink>
    </DeadEnd>
  );
}

/** Anyone else is asked to sign in, and then comes back. */
export function OwnersOnly({ children }: { children: ReactNode }) {
  const { pathname } = useLocation();
  return <WithLots>{useIsOwner() ? children : <SignInForms next={pathname} />}</WithLots>;
}
