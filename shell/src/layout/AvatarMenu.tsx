import { can, type User } from '@cairn/contracts';
import { Avatar } from '@cairn/ui';
import { Link } from 'react-router-dom';
import { SignOutButton } from '../accounts/SignOut';
import { useLightDismiss } from './useLightDismiss';

export function AvatarMenu({ user }: { user: User }) {
  const menu = useLightDismiss();
  const [letter = 'U'] = /[\p{L}\p{N}]/u.exec(user.firstName + user.email) ?? [];

  return (
    <details className="bar-menu avatar-menu" ref={menu} suppressHydrationWarning>
      <summary aria-label="Your account">
        <Avatar name={letter} src={user.profileImageUrl} />
      </summary>
      <div>
        <p>
          <b>
            {user.firstName} {user.lastName}
          </b>
          <span className="muted">{user.email}</span>
        </p>
        <Link to="/admin" className="menu-item">
          {can(user, 'content') ? 'Admin Dashboard' : 'Admin'}
        </Link>
        <Link to="/admin/account" className="menu-item">
          My Account
        </Link>
        <SignOutButton className="menu-item" />
      </div>
    </details>
  );
}
