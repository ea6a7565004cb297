import { apiContext, drafts, PageHeading } from '@cairn/ui';
import type { SyntheticEvent } from 'react';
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

function askAboutDrafts(event: SyntheticEvent) {
  const question = 'You have typing that is not saved. Signing out will discard it. Sign out anyway?';
  if (drafts.exist() && !confirm(question)) event.preventDefault();
}

export function SignOutButton({ className }: { className: string }) {
  const fetcher = useFetcher();
  return (
    <fetcher.Form method="post" action="/logout" onSubmit={askAboutDrafts}>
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
