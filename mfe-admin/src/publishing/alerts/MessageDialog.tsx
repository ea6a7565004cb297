import type { Alert } from '@cairn/contracts';
import { Button, Dialog, toast, useDialog, useSettings } from '@cairn/ui';
import { useRef } from 'react';
import { formatMessageText } from './message-text';

export function MessageDialog({ alert }: { alert: Alert }) {
  const { close } = useDialog();
  const text = formatMessageText(alert, useSettings().siteUrl);
  const shown = useRef<HTMLParagraphElement>(null);

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      toast({ title: 'Copied', description: 'Paste it into a message.' });
    } catch {
      // A site on plain http has no clipboard.
      if (shown.current) getSelection()?.selectAllChildren(shown.current);
      toast({ title: 'Copy it by hand', description: 'The text is selected.', variant: 'calm' });
    }
  }

  return (
    <Dialog
      title="Text for a Message"
      description="A text often gets through when nothing else does."
      onClose={close}
    >
      <p className="card alert-message" ref={shown}>
        {text}
      </p>
      <div className="form-actions">
        <Button onClick={() => void copy()}>Copy Text</Button>
        <a className="button button-outline" href={`sms:?&body=${encodeURIComponent(text)}`}>
          Open Messages
        </a>
      </div>
    </Dialog>
  );
}
