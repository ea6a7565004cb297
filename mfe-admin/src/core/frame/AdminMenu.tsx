import { can, type Permission, type User } from '@cairn/contracts';
import { Icon, useCan, useSettings, useUser, type IconName } from '@cairn/ui';
import { useRef, useState } from 'react';
import { NavLink, useLocation, type RouteObject } from 'react-router-dom';
import './admin-menu.css';

/** The routes that have a `menu` label are listed under the section's name, in this order. */
export interface AdminSection {
  name: string;
  icon: IconName;
  /** The permission that its pages need, unless they name their own. */
  needs: Permission;
  routes: (RouteObject & { path: string; menu?: string; needs?: Permission; needsLots?: true })[];
}

/** The sections that have a menu entry for this account, each with only its allowed pages. */
const listAllowed = (sections: AdminSection[], user: User | null) =>
  sections
    .map((section) => ({
      ...section,
      routes: section.routes.filter(({ needs = section.needs }) => can(user, needs)),
    }))
    .filter(({ routes }) => routes.some(({ menu }) => menu));

/** An account with a single page needs no dashboard, and nothing to unfold. */
function ShortMenu() {
  return (
    <nav className="admin-nav admin-nav-short" aria-label="Admin">
      <ul>
        {useCan('alerts') && (
          <li>
            <NavLink to="/admin/alerts">
              <Icon name="alert" /> Alerts
            </NavLink>
          </li>
        )}
        {useCan('alerts') && (
          <li>
            <NavLink to="/admin/conditions">
              <Icon name="map" /> Conditions
            </NavLink>
          </li>
        )}
        {useCan('door') && (
          <li>
            <NavLink to="/admin/door">
              <Icon name="people" /> At the Door
            </NavLink>
          </li>
        )}
        {useCan('requests') && (
          <li>
            <NavLink to="/admin/requests">
              <Icon name="mail" /> Inbox
            </NavLink>
          </li>
        )}
        <li>
          <NavLink to="/admin/account">
            <Icon name="lock" /> My Account
          </NavLink>
        </li>
      </ul>
    </nav>
  );
}

const toFirstSegment = (path: string) => path.replace(/^\/admin\//, '').split('/')[0];

/** One section is open at a time, at first the current page's. A narrow screen also folds the whole menu. */
function FullMenu({ sections }: { sections: AdminSection[] }) {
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

export function AdminMenu({ sections }: { sections: AdminSection[] }) {
  const user = useUser();
  return can(user, 'content') ? <FullMenu sections={listAllowed(sections, user)} /> : <ShortMenu />;
}
