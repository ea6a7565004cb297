import { accessAbilities, can, type Permission } from '@cairn/contracts';
import { ArrowLink, PageHeading, useUser } from '@cairn/ui';
import { Outlet } from 'react-router-dom';

/** Stands in for a page that the account may not use, so that the page asks the server for nothing. */
export function PermissionGate({ needs }: { needs: Permission }) {
  const user = useUser();
  if (!user || can(user, needs)) return <Outlet />;
  return (
    <>
      <PageHeading title="This page is not for your account" />
      <p>{`You can ${accessAbilities[user.access]}. If you need more, ask one of the site’s administrators.`}</p>
      <p>
        <ArrowLink to="/admin" isBack>
          Back to Admin
        </ArrowLink>
      </p>
    </>
  );
}
