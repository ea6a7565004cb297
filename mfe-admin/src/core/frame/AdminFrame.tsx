import { useSettings } from '@cairn/ui';
import { useEffect, type ComponentType } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { applyAccent } from './apply-accent';
import { AdminMenu, type AdminSection } from './AdminMenu';
import { useFreshUser } from './useFreshUser';
import './frame.css';
import './list-rows.css';

const SETUP_PATH = '/admin/account/two-step';

export function AdminFrame({ sections, Footer }: { sections: AdminSection[]; Footer: ComponentType }) {
  // The page was served with the color at load time, which only the admin area can change.
  const { accentColour } = useSettings();
  useEffect(() => applyAccent(document.documentElement, accentColour), [accentColour]);
  const user = useFreshUser();
  const { pathname } = useLocation();
  if (user?.needsSecondStep && pathname !== SETUP_PATH) return <Navigate to={SETUP_PATH} replace />;

  return (
    <div className="page admin">
      <AdminMenu sections={sections} />
      <div className="stack" data-page tabIndex={-1}>
        <Outlet />
        <Footer />
      </div>
    </div>
  );
}
