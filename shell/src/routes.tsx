import { lazyPage, LoadFailure, type PageRoute } from '@cairn/ui';
import type { RouteObject } from 'react-router-dom';
import { askForLink, choosePassword, setUp, signIn, takeSecondStep } from './accounts/accounts.actions';
import { LoginPage } from './accounts/LoginPage';
import { signOut, SignOutPage } from './accounts/SignOut';
import { AdminArea } from './AdminArea';
import { Layout } from './layout/Layout';
import { NotFoundPage } from './NotFoundPage';

const importForgotPassword = () => import('./accounts/ForgotPasswordPage');

export const shellRoutes: PageRoute[] = [
  { path: 'login', Component: LoginPage, action: signIn },
  {
    path: 'login/second-step',
    lazy: lazyPage(() => import('./accounts/SecondStepPage'), 'SecondStepPage', 'loadSecondStepPage'),
    action: takeSecondStep,
  },
  { path: 'logout', Component: SignOutPage, action: signOut },
  {
    path: 'forgot-password',
    lazy: lazyPage(importForgotPassword, 'ForgotPasswordPage', 'loadForgotPasswordPage'),
    action: askForLink,
  },
  { path: 'forgot-password/sent', lazy: lazyPage(importForgotPassword, 'LinkSentPage') },
  {
    path: 'choose-password',
    lazy: lazyPage(
      () => import('./accounts/ChoosePasswordPage'),
      'ChoosePasswordPage',
      'loadChoosePasswordPage',
    ),
    action: choosePassword,
  },
  {
    path: 'setup',
    lazy: lazyPage(() => import('./accounts/SetupPage'), 'SetupPage', 'loadSetupPage'),
    action: setUp,
  },
  { path: 'admin/*', Component: AdminArea },
  { path: '*', Component: NotFoundPage },
];

// A page that breaks leaves the top bar and the footer working.
const errorElement = (
  <div className="page">
    <LoadFailure title="This page could not be shown" />
  </div>
);

export const resolveLazyRoute = async ({ lazy, ...route }: PageRoute): Promise<PageRoute> => ({
  ...route,
  ...(await lazy?.()),
});

export function createRoutes(pages: PageRoute[], version: string): RouteObject[] {
  // A form's result is filed under its route's id, which must not depend on the other routes in the list.
  const children = pages.map((page) => ({ ...page, id: page.action ? `/${page.path ?? ''}` : undefined }));
  return [{ path: '/', element: <Layout version={version} />, children: [{ errorElement, children }] }];
}
