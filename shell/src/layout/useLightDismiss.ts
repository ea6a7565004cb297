import { useEffect, useRef } from 'react';

/** A `details` element opens with no JavaScript. This adds the ways in which people expect it to close. */
export function useLightDismiss() {
  const menu = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    function close(event: Event) {
      const element = menu.current;
      if (!element?.open) return;
      const isInside = element.contains(event.target as Node);
      const isEscape = (event as KeyboardEvent).key === 'Escape';
      if (isEscape && isInside) element.querySelector('summary')?.focus();
      const isLink = event.type === 'click' && event.target instanceof HTMLAnchorElement;
      if (isEscape || isLink || !isInside) element.open = false;
    }
    const types = ['click', 'keyup'];
    for (const type of types) addEventListener(type, close);
    return () => types.forEach((type) => removeEventListener(type, close));
  }, []);
  return menu;
}
