import { DAYS_IN_BIN } from '@cairn/contracts';
import { Button, Dialog, useCan, useDialog } from '@cairn/ui';
import type { ReactNode } from 'react';
import { useSave, type Save } from './useSave';

interface ConfirmProps {
  title: string;
  question: string;
  yes: string;
  no: string;
  onYes: () => void;
  onNo: () => void;
  isBusy?: boolean;
  /** Red is for what destroys something. */
  look?: 'danger' | 'solid';
  children?: ReactNode;
}

export function Confirm({
  title,
  question,
  yes,
  no,
  onYes,
  onNo,
  isBusy,
  look = 'danger',
  children,
}: ConfirmProps) {
  return (
    <Dialog title={title} description={question} onClose={onNo}>
      {children}
      <div className="form-actions">
        <Button look={look} isBusy={isBusy} onClick={onYes}>
          {yes}
        </Button>
        <Button look="outline" onClick={onNo}>
          {no}
        </Button>
      </div>
    </Dialog>
  );
}

interface ConfirmDeleteProps extends Omit<Save<void>, 'onDone'> {
  /** The heading, and the label of the button that deletes. */
  title: string;
  question: string;
  /** The name of what will be deleted. */
  subject: string;
  /** Defaults to closing the dialog that the URL names. */
  onClose?: () => void;
  /** Anything more to ask first. */
  children?: ReactNode;
}

export function ConfirmDelete({ title, question, subject, children, ...props }: ConfirmDeleteProps) {
  const { close } = useDialog();
  const restorer = useCan('records') ? 'You' : 'The board';
  const { onClose = close, ...save } = props;
  const { mutate, isPending } = useSave({ ...save, onDone: onClose });
  return (
    <Confirm
      title={title}
      question={question}
      yes={title}
      no="Cancel"
      isBusy={isPending}
      onYes={mutate}
      onNo={onClose}
    >
      <p className="notice">
        <b>{subject}</b>
      </p>
      {children}
      {save.binId && (
        <p className="muted">{`${restorer} can restore it from the Trash for ${DAYS_IN_BIN} days.`}</p>
      )}
    </Confirm>
  );
}
