import type { ApiError, SetupForm } from '@cairn/contracts';
import { formAction } from '@cairn/ui';
import { redirect, redirectDocument } from 'react-router-dom';
import { destination } from './destination';

/** A full page load, so that no data cached as a visitor is shown to the board. */
async function enter(signingIn: Promise<unknown>, to?: string) {
  const next = destination(to);
  try {
    await signingIn;
    return redirectDocument(next);
  } catch (error) {
    const token = (error as ApiError).secondStepToken;
    if (!token) throw error;
    return redirectDocument(`/login/second-step?${String(new URLSearchParams({ token, next }))}`);
  }
}

export const signIn = formAction((api, { email = '', password = '', next }) =>
  enter(api('POST /api/login', { body: { email, password } }), next),
);

export const takeSecondStep = formAction((api, { token = '', code, passkey, next }) =>
  enter(api('POST /api/login/second-step', { body: { token, code, passkey } }), next),
);

export const askForLink = formAction(async (api, { email = '' }) => {
  await api('POST /api/password-links', { body: { email } });
  return redirect('/forgot-password/sent');
});

export const setUp = formAction(async (api, form) => {
  await api('POST /api/setup', { body: form as SetupForm });
  return redirectDocument('/admin');
});

export const choosePassword = formAction((api, { token = '', password = '' }) =>
  enter(api('POST /api/password-links/use', { body: { token, password } })),
);
