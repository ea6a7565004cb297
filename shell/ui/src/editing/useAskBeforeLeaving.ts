import { useEffect } from 'react';

export function askBeforeLeaving(event: BeforeUnloadEvent) {
  event.preventDefault();
  // Older Chrome asks only when this is set.
  event.returnValue = true;
}

/** Has the browser ask before a reload or a closed tab loses what the page holds. */
export function useAskBeforeLeaving(isNeeded = true) {
  useEffect(() => {
    if (!isNeeded) return;
    // A function of its own, so that removing it leaves another component's in place.
    const ask = (event: BeforeUnloadEvent) => askBeforeLeaving(event);
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, [isNeeded]);
}
