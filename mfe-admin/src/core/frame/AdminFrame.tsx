import { useSettings } from '@cairn/ui';
import { useEffect } from 'react';
import { Outlet } from 'react-router-dom';
import { paintAccent } from './paint-accent';
import { AdminMenu, type AdminSection } from './AdminMenu';
import './frame.css';

export function AdminFrame({ sections }: { sections: AdminSection[] }) {
  // The page came with the colour of its time, and only here can that change.
  const { accentColour } = useSettings();
  useEffect(() => paintAccent(document.documentElement, accentColour), [accentColour]);

  return (
    <div className="page admin">
      <AdminMenu sections={sections} />
      <div className="stack" data-page tabIndex={-1}>
        <Outlet />
      </div>
    </div>
  );
}
