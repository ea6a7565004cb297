import { ButtonLink, Dialog, Icon, useDialog, useHydrated, useUser } from '@cairn/ui';
import type { MouseEvent } from 'react';
import { NavLink, useLocation, type LinkProps } from 'react-router-dom';
import { mainLinks, QUICK_LINKS_ID } from './links';

interface MainNavigationProps {
  className: string;
  linkTo?: (to: string) => Pick<LinkProps, 'to' | 'replace' | 'onClick'>;
}

export function MainNavigation({ className, linkTo = (to) => ({ to }) }: MainNavigationProps) {
  return (
    <nav className={className} aria-label="Main">
      {mainLinks.map(({ to, label }) => (
        <NavLink key={to} {...linkTo(to)} end={to === '/'}>
          {label}
        </NavLink>
      ))}
    </nav>
  );
}

export function Drawer() {
  const { name, open, close } = useDialog();
  const { pathname, search } = useLocation();
  const user = useUser();
  const canOpen = useHydrated() && 'HTMLDialogElement' in window;
  const isOpen = name === 'menu';

  // The chosen page takes the menu's place in the history, unless it is the page underneath.
  const linkTo = (to: string) => ({
    to,
    replace: true,
    onClick(event: MouseEvent) {
      if (pathname + search !== `${to}?dialog=menu`) return;
      event.preventDefault();
      close();
    },
  });
  const label = (
    <>
      <Icon name="menu" /> Menu
    </>
  );

  if (!canOpen) {
    return (
      <a className="menu-button" href={`#${QUICK_LINKS_ID}`}>
        {label}
      </a>
    );
  }
  return (
    <>
      <button
        type="button"
        className="menu-button"
        aria-haspopup="dialog"
        aria-expanded={isOpen}
        onClick={() => open('menu')}
      >
        {label}
      </button>
      {isOpen && (
        <Dialog title="Menu" isDrawer onClose={close}>
          <MainNavigation className="drawer-links" linkTo={linkTo} />
          <ButtonLink {...linkTo(user ? '/admin' : '/login')} look="outline">
            {user ? 'Admin Dashboard' : 'Admin Login'}
          </ButtonLink>
        </Dialog>
      )}
    </>
  );
}
