/** Installs the service worker or, once it is there, has it refresh the saved status page. */
export function saveStatusOffline() {
  // Plain http and private windows have none, and the site works as well without.
  if (!('serviceWorker' in navigator)) return;
  navigator.serviceWorker
    .register('/service-worker.js')
    .then(({ active }) => active?.postMessage('refresh'))
    .catch(() => undefined);
}
