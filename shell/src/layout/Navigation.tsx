import { ButtonLink, Dialog, Icon, useHydrated, useUser } from '@cairn/ui';
import { atom, useAtom } from 'jotai';
import { NavLink } from 'react-router-dom';
import { mainLinks, QUICK_LINKS_ID } from './links';

const drawerOpenAtom = atom(false);

export function MainNavigation({ className, onChoose }: { className: string; onChoose?: () => void }) {
  return (
    <nav className={className} aria-label="Main">
      {mainLinks.map(({ to, label }) => (
        <NavLink key={to} to={to} end={to === '/'} onClick={onChoose}>
          {label}
        </NavLink>
      ))}
    </nav>
  );
}

export function Drawer() {
  const [isOpen, setIsOpen] = useAtom(drawerOpenAtom);
  const user = useUser();
  const canOpen = useHydrated() && 'HTMLDialogElement' in window;
  const close = () => setIsOpen(false);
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
        onClick={() => setIsOpen(true)}
      >
        {label}
      </button>
      {isOpen && (
        <Dialog title="Menu" isDrawer onClose={close}>
          <MainNavigation className="drawer-links" onChoose={close} />
          <ButtonLink to={user ? '/admin' : '/login'} look="outline" onClick={close}>
            {user ? 'Admin Dashboard' : 'Admin Login'}
          </ButtonLink>
        </Dialog>
      )}
    </>
  );
}
