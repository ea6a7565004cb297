import { Icon, type IconName } from '@cairn/ui';
import { useRef, useState } from 'react';
import { NavLink, useLocation, type RouteObject } from 'react-router-dom';
import './admin-menu.css';

type AdminRoute = RouteObject & { menu?: [label: string, icon: IconName] };

/** The routes that have a `menu` entry are listed under the section's name, in this order. */
export interface AdminSection {
  name?: string;
  routes: AdminRoute[];
}

/** Collapses on narrow screens, so that the top of each page is visible. */
export function AdminMenu({ sections }: { sections: AdminSection[] }) {
  const { key } = useLocation();
  const [openedAt, setOpenedAt] = useState<string>();
  const isOpen = openedAt === key;
  const toggle = useRef<HTMLButtonElement>(null);
  // A link to the current page collapses with the menu, and would lose the focus.
  const keepFocus = () => toggle.current?.focus({ preventScroll: true });
  return (
    <nav className="admin-nav" aria-label="Admin">
      <button
        ref={toggle}
        type="button"
        aria-expanded={isOpen}
        onClick={() => setOpenedAt(isOpen ? undefined : key)}
      >
        Admin Menu <Icon name={isOpen ? 'up' : 'down'} />
      </button>
      {sections.map(({ name = '', routes }) => (
        <div key={name}>
          {name && <p>{name}</p>}
          {routes.map(
            ({ path = '', menu }) =>
              menu && (
                <NavLink key={path} to={path ? `/admin/${path}` : '/admin'} end={!path} onClick={keepFocus}>
                  <Icon name={menu[1]} /> {menu[0]}
                </NavLink>
              ),
          )}
        </div>
      ))}
    </nav>
  );
}
