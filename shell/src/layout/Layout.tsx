import { Toaster } from '@cairn/ui';
import { useEffect, useRef } from 'react';
import { Outlet, ScrollRestoration, useLocation } from 'react-router-dom';
import { AlertBanner } from '../alerts/AlertBanner';
import { Footer } from './Footer';
import { TopBar } from './TopBar';

/** After a link is followed, a keyboard or screen reader starts at the new page, not at the old link. */
function useFocusOnNewPage() {
  const main = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  const shown = useRef(pathname);
  useEffect(() => {
    if (shown.current !== pathname) main.current?.focus({ preventScroll: true });
    shown.current = pathname;
  }, [pathname]);
  return main;
}

export function Layout({ version }: { version: string }) {
  const main = useFocusOnNewPage();
  return (
    <>
      <TopBar />
      <AlertBanner />
      <main id="main" tabIndex={-1} ref={main}>
        <Outlet />
      </main>
      <Footer version={version} />
      <Toaster />
      <ScrollRestoration />
    </>
  );
}
