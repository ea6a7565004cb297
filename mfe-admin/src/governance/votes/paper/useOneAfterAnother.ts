import { useDialog } from '@cairn/ui';
import { useEffect, useState } from 'react';

/** A teller works through a pile, so the dialog stays and the lot's field takes the focus. One opened for a lot closes. */
export function useOneAfterAnother() {
  const { id, close } = useDialog();
  const [entered, setEntered] = useState(0);
  useEffect(() => {
    if (entered === 0) return;
    // The fields are disabled until the save has settled.
    const timer = setInterval(() => {
      const input = document.querySelector<HTMLElement>('#field-lotId:enabled');
      if (!input) return;
      clearInterval(timer);
      input.focus();
    }, 20);
    return () => clearInterval(timer);
  }, [entered]);
  return {
    number: id,
    progress: entered > 0 ? `You have entered ${entered}. Go on with the next, or close this.` : undefined,
    onDone: id ? close : () => setEntered((count) => count + 1),
  };
}
