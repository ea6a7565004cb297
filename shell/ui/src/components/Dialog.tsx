import { useId, useLayoutEffect, useRef, type ReactNode, type SyntheticEvent } from 'react';
import { toast } from '../kit/toasts';
import { Icon } from './Icon';
import { Toaster } from './Toaster';

interface DialogProps {
  title: string;
  description?: string;
  /** Called when the user asks to close it. The dialog closes when it unmounts. */
  onClose: () => void;
  isDrawer?: boolean;
  children: ReactNode;
}

export function Dialog({ title, description, onClose, isDrawer, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();

  useLayoutEffect(() => {
    const element = dialog.current;
    const opener = document.activeElement as HTMLElement | null;
    element?.showModal();
    // A toast from the last task would seem to be about this one.
    toast(null);
    return () => {
      element?.close();
      // The button that opened it may have gone with what was deleted.
      setTimeout(() => opener?.isConnected || document.querySelector('main')?.focus({ preventScroll: true }));
    };
  }, []);

  function askToClose(event: SyntheticEvent) {
    event.preventDefault();
    event.stopPropagation();
    onClose();
  }

  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- Escape and the backdrop belong to the dialog itself
    <dialog
      ref={dialog}
      className={isDrawer ? 'dialog drawer' : 'dialog'}
      aria-labelledby={id}
      aria-describedby={description && `${id}-about`}
      // Browsers let a second Escape or Back close a dialog whatever it answers.
      onKeyDown={(event) => event.key === 'Escape' && askToClose(event)}
      onCancel={(event) => event.target === dialog.current && askToClose(event)}
      onClose={() => dialog.current?.open || dialog.current?.showModal()}
      onClick={(event) => isDrawer && event.target === dialog.current && onClose()}
    >
      <div className="dialog-body stack">
        <div className="dialog-heading">
          {/* It takes the first focus: the title is read out, and a phone keeps its keyboard down. */}
          <h2 id={id} tabIndex={-1}>
            {title}
          </h2>
          <button type="button" className="icon-button" aria-label="Close" onClick={onClose}>
            <Icon name="close" />
          </button>
          {description && <p id={`${id}-about`}>{description}</p>}
        </div>
        {children}
      </div>
      <Toaster />
    </dialog>
  );
}
