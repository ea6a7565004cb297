import { Toaster } from '@cairn/ui';
import { createContext, useContext, useEffect, useRef, type FocusEvent } from 'react';
import { Outlet, ScrollRestoration, useLocation } from 'react-router-dom';
import { AlertBanner } from '../alerts/AlertBanner';
import { Footer } from './Footer';
import { TopBar } from './TopBar';
import { useFocusRecovery } from './useFocusRecovery';
import { useShownTimeZone } from './useShownTimeZone';

/** After a link is followed, a keyboard or screen reader starts at the new page, not at the old link. */
function useFocusOnNewPage() {
  const main = useRef<HTMLElement>(null);
  const { pathname, search } = useLocation();
  const shown = useRef({ pathname, search });
  useEffect(() => {
    // A filter keeps the focus. A pager does not, nor does a form that has been remounted.
    const isFocusLost = document.activeElement?.matches('body, .pager a, [data-adrift]');
    const isReadyToType = document.activeElement?.matches('main [name=q]');
    if (
      (shown.current.pathname !== pathname && !isReadyToType) ||
      (shown.current.search !== search && isFocusLost)
    )
      main.current?.focus({ preventScroll: true });
    shown.current = { pathname, search };
  }, [pathname, search]);
  return main;
}

/** The admin area begins with a long menu, and marks where the page itself starts. */
function skipMenu({ target, currentTarget }: FocusEvent<HTMLElement>) {
  if (target === currentTarget)
    target.querySelector<HTMLElement>('[data-page]')?.focus({ preventScroll: true });
}

/** The HTML inside the top bar and the footer, where the server has rendered it already. */
export interface Frame {
  topBar: string;
  footer: string;
}

export const RenderedFrame = createContext<Frame | undefined>(undefined);

const asHtml = (__html: string) => ({ dangerouslySetInnerHTML: { __html } });

export function Layout({ version }: { version: string }) {
  const main = useFocusOnNewPage();
  const frame = useContext(RenderedFrame);
  const timeZone = useShownTimeZone();
  useFocusRecovery();
  return (
    <>
      <header className="top-bar" {...(frame ? asHtml(frame.topBar) : { children: <TopBar /> })} />
      <AlertBanner />
      <main id="main" tabIndex={-1} ref={main} onFocus={skipMenu}>
        <Outlet key={timeZone} />
      </main>
      <footer
        className="footer"
        {...(frame ? asHtml(frame.footer) : { children: <Footer version={version} /> })}
      />
      <Toaster />
      <ScrollRestoration />
    </>
  );
}
