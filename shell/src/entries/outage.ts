import type { DataRouter } from 'react-router-dom';

/** The gateway marks a page that it kept from before an outage. */
export const isSavedCopy = () => document.querySelector('.saved-copy') !== null;

/**
 * When a visitor follows a link and its data is stale or refused, the whole page is loaded instead.
 * The gateway answers with its saved copy, marked with its age, or says that it will be back.
 */
export function loadWholePagesInOutage(router: DataRouter) {
  // Never before a link has been followed, so that one load cannot lead to another.
  let hasMoved = false;
  const { key } = router.state.location;
  router.subscribe((state) => (hasMoved ||= state.location.key !== key));

  addEventListener('cairn:outage', (event) => {
    if (!hasMoved) return;
    event.preventDefault();
    // After `reload`, Back would change only the address, and wait for a router that is not there.
    location.replace(location.pathname + location.search);
  });
}
