import { getInitials } from '@cairn/contracts';
import { ButtonLink, useSettings, useUser } from '@cairn/ui';
import { Link } from 'react-router-dom';
import { AvatarMenu } from './AvatarMenu';
import { BarNavigation, Drawer } from './Navigation';
import { SearchBox } from './SearchBox';
import { useOwnerLink } from './useOwnerLink';

export function TopBar() {
  const { name, initials, logoUrl } = useSettings();
  const user = useUser();
  const ownerLink = useOwnerLink();

  return (
    <>
      <a className="skip-link button" href="#main">
        Skip to the page
      </a>
      <div className="wrap">
        <Link to="/" className="brand">
          {logoUrl ? (
            <img className="brand-logo" src={logoUrl} alt="" fetchPriority="low" />
          ) : (
            <span className="brand-initials" aria-hidden="true">
              {initials ?? getInitials(name)}
            </span>
          )}
          <span className="clamp">{name}</span>
        </Link>
        <SearchBox />
        {ownerLink && <ButtonLink {...ownerLink} className="wide-only" />}
        <ButtonLink to={user ? '/admin' : '/login'} look="outline" className="wide-only">
          {user ? 'Admin' : 'Admin Login'}
        </ButtonLink>
        {user && <AvatarMenu user={user} />}
        <Drawer />
      </div>
      <BarNavigation />
    </>
  );
}
