import { useEffect } from 'react';

/** The next row of a list, or else the removed element's container. */
function findNextFocus({ target, nextSibling, previousSibling }: MutationRecord) {
  const neighbour = [nextSibling, previousSibling].find(
    (node) => node instanceof HTMLElement && node.isConnected && node.matches('li, tr'),
  );
  const heir = neighbour ?? target;
  if (heir instanceof HTMLElement && heir.isConnected) return heir;
  return [...document.querySelectorAll<HTMLElement>('main, .dialog-heading h2')].pop();
}

/**
 * A control that removes itself, as Restore and Try Again do, drops the focus, and a screen reader restarts from the
 * top. Unless something else takes the focus, this moves it to a nearby element.
 */
export function useFocusRecovery() {
  useEffect(() => {
    let focused: Node | null = null;
    const remember = () => (focused = document.activeElement);

    function rescue(removal: MutationRecord) {
      if (document.activeElement !== document.body) return;
      const heir = findNextFocus(removal);
      if (!heir?.hasAttribute('tabindex')) heir?.setAttribute('tabindex', '-1');
      heir?.setAttribute('data-adrift', '');
      heir?.focus({ preventScroll: true });
    }

    const observer = new MutationObserver((changes) => {
      const removal = changes.find(({ removedNodes }) =>
        [...removedNodes].some((node) => node.contains(focused)),
      );
      // A toast hands the focus back itself. The wait lets a dialog do so too.
      if (removal && !(removal.target as Element).closest('.toaster')) setTimeout(rescue, 0, removal);
    });
    observer.observe(document.body, { childList: true, subtree: true });
    addEventListener('focusin', remember);
    return () => {
      observer.disconnect();
      removeEventListener('focusin', remember);
    };
  }, []);
}
