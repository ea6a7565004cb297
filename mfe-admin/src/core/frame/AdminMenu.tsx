import { Icon, useSettings, type IconName } from '@cairn/ui';
import { useRef, useState } from 'react';
import { NavLink, useLocation, type RouteObject } from 'react-router-dom';
import './admin-menu.css';

/** The routes that have a `menu` label are listed under the section's name, in this order. */
export interface AdminSection {
  name: string;
  icon: IconName;
  routes: (RouteObject & { path: string; menu?: string; needsLots?: true })[];
}

const toFirstSegment = (path: string) => path.replace(/^\/admin\//, '').split('/')[0];

/** One section is open at a time, at first the current page's. A narrow screen also folds the whole menu. */
export function AdminMenu({ sections }: { sections: AdminSection[] }) {
  const { key, pathname } = useLocation();
  const { hasLots } = useSettings();
  const [openedAt, setOpenedAt] = useState<string>();
  const [chosen, setChosen] = useState<{ name?: string; key: string }>();
  const isOpen = openedAt === key;
  const current = sections.find(({ routes }) =>
    routes.some(({ path }) => toFirstSegment(path) === toFirstSegment(pathname)),
  );
  const openName = chosen?.key === key ? chosen.name : current?.name;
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
        <Icon name="menu" /> Admin Menu
      </button>
      <ul>
        <li>
          <NavLink to="/admin" end onClick={keepFocus}>
            <Icon name="map" /> Dashboard
          </NavLink>
        </li>
        {sections.map(({ name, icon, routes }) => (
          <li key={name}>
            <button
              type="button"
              aria-expanded={name === openName}
              onClick={() => setChosen({ name: name === openName ? undefined : name, key })}
            >
              <Icon name={icon} /> {name}
            </button>
            <div>
              {routes.map(
                ({ path, menu, needsLots }) =>
                  menu &&
                  (hasLots || !needsLots) && (
                    <NavLink key={path} to={`/admin/${path}`} onClick={keepFocus}>
                      {menu}
                    </NavLink>
                  ),
              )}
            </div>
          </li>
        ))}
      </ul>
    </nav>
  );
}
