import type { User } from '@cairn/contracts';
import { Avatar } from '@cairn/ui';
import { useEffect, useRef } from 'react';
import { Link } from 'react-router-dom';
import { SignOutButton } from '../accounts/SignOut';

/** A `details` element opens with no JavaScript. This adds the ways in which people expect it to close. */
function useLightDismiss() {
  const menu = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    function close(event: Event) {
      const element = menu.current;
      if (!element?.open) return;
      const isInside = element.contains(event.target as Node);
      const isEscape = (event as KeyboardEvent).key === 'Escape';
      if (isEscape && isInside) element.querySelector('summary')?.focus();
      const isLink = event.type === 'click' && event.target instanceof HTMLAnchorElement;
      if (isEscape || isLink || !isInside) element.open = false;
    }
    const types = ['click', 'keyup'];
    for (const type of types) addEventListener(type, close);
    return () => types.forEach((type) => removeEventListener(type, close));
  }, []);
  return menu;
}

export function AvatarMenu({ user }: { user: User }) {
  const menu = useLightDismiss();
  const [letter = 'U'] = /[\p{L}\p{N}]/u.exec(user.firstName + user.email) ?? [];

  return (
    <details className="avatar-menu" ref={menu} suppressHydrationWarning>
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
          Admin Dashboard
        </Link>
        <Link to="/admin/account" className="menu-item">
          My Account
        </Link>
        <SignOutButton className="menu-item" />
      </div>
    </details>
  );
}
