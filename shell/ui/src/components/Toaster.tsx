import { atom, useAtom } from 'jotai';
import { useEffect, useId, useRef, useState, type FocusEvent } from 'react';
import { toastAtom } from '../kit/toasts';
import { Icon } from './Icon';

const DISPLAY_MS = 5000;
const UNDO_MS = 30_000;
const SWIPE_PX = 50;
const ICONS = { default: 'check', destructive: 'alert', calm: 'note' } as const;

const toastersAtom = atom<string[]>([]);

/** An open dialog makes the rest of the page inert, so each has a toaster, and only the newest is active. */
function useIsNewest() {
  const id = useId();
  const [toasters, setToasters] = useAtom(toastersAtom);
  useEffect(() => {
    setToasters((others) => [...others, id]);
    return () => setToasters((all) => all.filter((other) => other !== id));
  }, [id, setToasters]);
  return toasters[toasters.length - 1] === id;
}

export function Toaster() {
  const [current, setToast] = useAtom(toastAtom);
  const toast = useIsNewest() ? current : null;
  const [held, setHeld] = useState<object | null>(null);
  const region = useRef<HTMLDivElement>(null);
  const cameFrom = useRef<HTMLElement>(null);
  const swipeStart = useRef(Infinity);

  useEffect(() => {
    if (!toast) return;
    const timer =
      held === toast ? undefined : setTimeout(() => setToast(null), toast.undo ? UNDO_MS : DISPLAY_MS);
    const focusOnF8 = (event: KeyboardEvent) =>
      event.key === 'F8' &&
      (region.current?.querySelector<HTMLElement>('.toast-undo') ?? region.current)?.focus();
    addEventListener('keydown', focusOnF8);
    return () => {
      clearTimeout(timer);
      removeEventListener('keydown', focusOnF8);
    };
  }, [toast, held, setToast]);

  // The focus goes back to where it was when the toast that held it has gone.
  useEffect(() => {
    const from = cameFrom.current;
    if (!from || document.activeElement !== document.body) return;
    cameFrom.current = null;
    (from.isConnected ? from : document.querySelector('main'))?.focus({ preventScroll: true });
  }, [toast]);

  // A toast stays for as long as someone is pointing at it or has it focused.
  const hold = () => setHeld(toast);
  const release = () => setHeld(null);
  function enter({ relatedTarget, currentTarget }: FocusEvent<HTMLElement>) {
    if (!currentTarget.contains(relatedTarget)) cameFrom.current = relatedTarget as HTMLElement | null;
    hold();
  }
  return (
    <div
      className="toaster"
      role="region"
      aria-label="Notifications (F8)"
      aria-live="polite"
      tabIndex={-1}
      ref={region}
      onFocus={enter}
      onBlur={release}
    >
      {toast && (
        <div
          className={`toast toast-${toast.variant ?? 'default'}`}
          onPointerMove={hold}
          onPointerLeave={release}
          onPointerDown={(event) => (swipeStart.current = event.clientX)}
          onPointerUp={(event) => event.clientX - swipeStart.current >= SWIPE_PX && setToast(null)}
        >
          <Icon name={ICONS[toast.variant ?? 'default']} />
          <div>
            <b>{toast.title}</b>
            {toast.description && <p>{toast.description}</p>}
          </div>
          {toast.undo && (
            <button type="button" className="toast-undo" onClick={toast.undo}>
              Undo <kbd>F8</kbd>
            </button>
          )}
          <button type="button" className="icon-button" aria-label="Dismiss" onClick={() => setToast(null)}>
            <Icon name="close" />
          </button>
        </div>
      )}
    </div>
  );
}
