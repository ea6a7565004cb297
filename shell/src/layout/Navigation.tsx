import { ButtonLink, Dialog, Icon, useDialog, useHydrated, useUser } from '@cairn/ui';
import type { MouseEvent } from 'react';
import { Link, useLocation, type LinkProps } from 'react-router-dom';
import { isWithin, mainLinks, QUICK_LINKS_ID } from './links';
import { useLightDismiss } from './useLightDismiss';
import { useMoreLinks } from './useMoreLinks';
import { useOwnerLink } from './useOwnerLink';

interface NavLinksProps {
  links: typeof mainLinks;
  className?: string;
  linkTo?: (to: string) => Pick<LinkProps, 'to' | 'replace' | 'onClick'>;
}

function NavLinks({ links, className, linkTo = (to) => ({ to }) }: NavLinksProps) {
  const { pathname } = useLocation();
  return links.map(({ to, label }) => (
    <Link
      key={to}
      className={className}
      aria-current={isWithin(pathname, to) ? 'page' : undefined}
      {...linkTo(to)}
    >
      {label}
    </Link>
  ));
}

export function BarNavigation() {
  const menu = useLightDismiss();
  const more = useMoreLinks();
  const { pathname } = useLocation();
  const isUnderMore = more.some(({ to }) => isWithin(pathname, to));
  return (
    <nav className="wrap bar-links wide-only" aria-label="Main">
      <NavLinks links={mainLinks} />
      <details className="bar-menu" ref={menu} suppressHydrationWarning>
        <summary aria-current={isUnderMore || undefined}>
          More <Icon name="down" />
        </summary>
        <div>
          <NavLinks links={more} className="menu-item" />
        </div>
      </details>
    </nav>
  );
}

export function Drawer() {
  const { name, open, close } = useDialog();
  const { pathname, search } = useLocation();
  const user = useUser();
  const ownerLink = useOwnerLink();
  const more = useMoreLinks();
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
          {ownerLink && <ButtonLink {...ownerLink} {...linkTo(ownerLink.to)} />}
          <nav className="drawer-links" aria-label="Main">
            <NavLinks links={[...mainLinks, ...more]} linkTo={linkTo} />
          </nav>
          <ButtonLink {...linkTo(user ? '/admin' : '/login')} look="outline">
            {user ? 'Admin Dashboard' : 'Admin Login'}
          </ButtonLink>
        </Dialog>
      )}
    </>
  );
}
