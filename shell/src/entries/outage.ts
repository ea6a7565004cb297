import type { DataRouter } from 'react-router-dom';

const address = () => location.pathname + location.search;

/** The gateway marks a page that it kept from before an outage. */
export const isSavedCopy = () => document.querySelector('.saved-copy') !== null;

/** After a reload, Back still changes only the address, and waits for a router that may not be there. */
export function loadPagesOnBack() {
  const shown = address();
  addEventListener('popstate', () => address() !== shown && location.reload());
}

/** Not a reload, for the same reason: navigating from another URL creates a separate document. */
function loadWholePage() {
  const { href } = location;
  history.replaceState(null, '', '?loading');
  location.replace(href);
}

/**
 * When a visitor follows a link and its data is stale or unavailable, falls back to a full page load. The gateway
 * serves its saved copy, marked with its age, or an outage page.
 */
export function loadWholePagesInOutage(router: DataRouter) {
  // Only after a link has been followed, to prevent a reload loop.
  let hasMoved = false;
  let isLoading = false;
  let { key } = router.state.location;
  router.subscribe((state) => (hasMoved ||= state.location.key !== key));
  // A tab that becomes visible refetches too, and that must not trigger a page load.
  document.addEventListener('visibilitychange', () => {
    ({ key } = router.state.location);
    hasMoved = false;
  });

  addEventListener('cairn:outage', (event) => {
    if (!hasMoved) return;
    event.preventDefault();
    if (!isLoading) loadWholePage();
    isLoading = true;
  });
  // A page restored from the back/forward cache would wait forever for its abandoned requests.
  addEventListener('pageshow', () => isLoading && location.reload());
}
