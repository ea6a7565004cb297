import { LoadFailure } from '@cairn/ui';
import type { RouteObject } from 'react-router-dom';
import { choosePassword, ChoosePasswordPage } from './accounts/ChoosePasswordPage';
import { askForLink, ForgotPasswordPage, LinkSentPage } from './accounts/ForgotPasswordPage';
import { LoginPage, signIn } from './accounts/LoginPage';
import { setUp, SetupPage } from './accounts/SetupPage';
import { signOut, SignOutPage } from './accounts/SignOut';
import { AdminArea } from './AdminArea';
import { Layout } from './layout/Layout';
import { NotFoundPage } from './NotFoundPage';

export function createRoutes(publicRoutes: RouteObject[], version: string): RouteObject[] {
  const pages: RouteObject[] = [
    ...publicRoutes,
    { path: 'login', Component: LoginPage, action: signIn },
    { path: 'logout', Component: SignOutPage, action: signOut },
    { path: 'forgot-password', Component: ForgotPasswordPage, action: askForLink },
    { path: 'forgot-password/sent', Component: LinkSentPage },
    { path: 'choose-password', Component: ChoosePasswordPage, action: choosePassword },
    { path: 'setup', Component: SetupPage, action: setUp },
    { path: 'admin/*', Component: AdminArea },
    { path: '*', Component: NotFoundPage },
  ];
  // A page that breaks leaves the top bar and the footer working.
  const errorElement = (
    <div className="page">
      <LoadFailure title="This page could not be shown" />
    </div>
  );
  return [
    { path: '/', element: <Layout version={version} />, children: [{ errorElement, children: pages }] },
  ];
}
