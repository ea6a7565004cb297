import { apiContext, drafts, PageHeading } from '@cairn/ui';
import {
  data,
  redirectDocument,
  useFetcher,
  type ActionFunction,
  type RouterContextProvider,
} from 'react-router-dom';

export const signOut: ActionFunction<Readonly<RouterContextProvider>> = async ({ context }) => {
  try {
    await context.get(apiContext)('POST /api/logout');
  } catch (error) {
    console.error('Logout failed', error);
    return data(null, 503);
  }
  // The computer may be a shared one.
  if (typeof window !== 'undefined') drafts.discardAll();
  return redirectDocument('/');
};

export function SignOutButton({ className }: { className: string }) {
  const fetcher = useFetcher();
  return (
    <fetcher.Form method="post" action="/logout">
      <button className={className}>Sign out</button>
    </fetcher.Form>
  );
}

/** Seen by someone who types the address, or whose sign-out failed with no JavaScript. */
export function SignOutPage() {
  return (
    <div className="page sign-in stack">
      <PageHeading title="Sign out" />
      <SignOutButton className="button" />
    </div>
  );
}
