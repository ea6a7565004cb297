import { Button, Dialog, ErrorSummary, useDialog } from '@cairn/ui';
import { useState, type ReactNode } from 'react';
import { Confirm } from './Confirm';
import type { FormState } from './useForm';

interface FormProps {
  form: FormState;
  submitLabel: string;
  onCancel?: () => void;
  children: ReactNode;
}

function EarlierTryButtons({ correctIt, saveAnother }: NonNullable<FormState['afterEarlierTry']>) {
  return (
    <>
      {correctIt && (
        <Button type="submit" onClick={correctIt}>
          Correct the Saved One
        </Button>
      )}
      <Button type="submit" look="outline" onClick={saveAnother}>
        Save as a New One
      </Button>
    </>
  );
}

export function Form({ form, submitLabel, onCancel, children }: FormProps) {
  return (
    <form className="stack" noValidate onSubmit={(event) => void form.submit(event)}>
      <ErrorSummary problem={form.problem} />
      {form.isRestored && !form.afterEarlierTry && (
        <div className="notice notice-with-action">
          <p>
            {form.mayBeSaved
              ? 'What you typed earlier is back. Send it again to be sure: it will not be saved twice.'
              : 'What you typed earlier is back. It has not been saved yet.'}
          </p>
          <Button look="quiet" onClick={form.discard}>
            Discard it
          </Button>
        </div>
      )}
      {children}
      <div className={form.afterEarlierTry ? 'form-actions form-actions-earlier' : 'form-actions'}>
        {form.afterEarlierTry && !form.isSaving ? (
          <EarlierTryButtons {...form.afterEarlierTry} />
        ) : (
          <Button type="submit" isBusy={form.isSaving}>
            {submitLabel}
          </Button>
        )}
        {onCancel && (
          <Button look="outline" onClick={onCancel}>
            Cancel
          </Button>
        )}
      </div>
    </form>
  );
}

interface FormDialogProps extends Omit<FormProps, 'onCancel'> {
  title: string;
  description?: string;
  /** Defaults to closing the dialog that the URL names. */
  onClose?: () => void;
  /** Stops a save that is under way, in place of closing. */
  onStop?: () => void;
}

export function FormDialog({ title, description, onStop, children, ...rest }: FormDialogProps) {
  const { close } = useDialog();
  const { onClose = close, ...props } = rest;
  const [isAsking, setIsAsking] = useState(false);
  const askToClose = () => (props.form.isDirty ? setIsAsking(true) : onClose());

  function discardAndClose() {
    props.form.discard();
    onClose();
  }

  return (
    <Dialog title={title} description={description} onClose={askToClose}>
      <Form {...props} onCancel={props.form.isSaving && onStop ? onStop : askToClose}>
        {/* The dialog closes once it has saved, so anything typed meanwhile would be lost. */}
        <fieldset className="stack" disabled={props.form.isSaving}>
          {children}
        </fieldset>
      </Form>
      {isAsking && (
        <Confirm
          title="Discard your changes?"
          question={
            props.form.mayBeSaved
              ? 'An earlier try may have been saved. Reload the page to check before you enter it again.'
              : 'They have not been saved.'
          }
          yes="Discard Changes"
          no="Keep Editing"
          onYes={discardAndClose}
          onNo={() => setIsAsking(false)}
        />
      )}
    </Dialog>
  );
}
