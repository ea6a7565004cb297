import { Loading, loadOrReload, OnDemand, PageMeta, signInPath, useHydrated, useUser } from '@cairn/ui';
import { lazy } from 'react';
import { useLocation, useRoutes } from 'react-router-dom';
import { NotFoundPage } from './NotFoundPage';
import { Redirect } from './accounts/Redirect';

const AdminRemote = lazy(async () => {
  const { routes } = await loadOrReload(() => import('mfe_admin/routes'));
  const withNotFound = [...routes, { path: '*', Component: NotFoundPage }];
  return {
    default: function AdminRoutes() {
      return useRoutes(withNotFound);
    },
  };
});

function Waiting() {
  return (
    <div className="page">
      <PageMeta title="Admin" />
      {useHydrated() && <Loading />}
      <noscript>
        <p className="notice">The admin area needs JavaScript. Please turn it on in your browser.</p>
      </noscript>
    </div>
  );
}

/** The auth guard. The admin remote loads only for a signed-in user who opens it. */
export function AdminArea() {
  const user = useUser();
  const isHydrated = useHydrated();
  const { pathname, search } = useLocation();

  if (!user) return <Redirect to={pathname === '/admin' ? '/login' : signInPath(pathname + search)} />;
  if (!isHydrated) return <Waiting />;
  return (
    <OnDemand failure="The admin area could not be loaded" fallback={<Waiting />}>
      <AdminRemote />
    </OnDemand>
  );
}
