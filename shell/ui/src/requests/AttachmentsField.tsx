import { formatFileSize } from '@cairn/contracts';
import { Button, TextField, useHydrated } from '@cairn/ui';
import { useEffect, useRef, type ReactNode } from 'react';
import type { Attachments } from './useAttachments';

interface AttachmentsFieldProps {
  attachments: Attachments;
  error?: string;
  /** A handler may send any kind of document. */
  isHandler?: boolean;
  children?: ReactNode;
}

/** With script, each choice adds to a list, since a camera gives one photo at a time. */
export function AttachmentsField({ attachments, error, isHandler, children }: AttachmentsFieldProps) {
  const { files, refusal, sending } = attachments;
  const input = useRef<HTMLInputElement>(null);
  const isHydrated = useHydrated();

  function take() {
    if (!input.current?.files?.length) return;
    attachments.add([...input.current.files]);
    input.current.value = '';
  }
  // On a weak signal, people choose before the script has loaded.
  useEffect(take);

  return (
    <div className={isHydrated ? 'attachments attachments-listed' : 'attachments'}>
      <TextField
        ref={input}
        type="file"
        name="files"
        label={isHandler ? 'Files' : 'Photos or PDFs'}
        hint="Up to 5, of 20 MB each. A photo’s hidden location is removed."
        error={refusal || error}
        isOptional
        multiple
        accept={isHandler ? undefined : 'image/*,.heic,application/pdf'}
        onChange={take}
      />
      {children}
      {files.map((file) => (
        <p key={`${file.name} ${file.size}`} className="heading">
          <span>
            <b>{file.name}</b> <span className="muted">{formatFileSize(file.size)}</span>
          </span>
          <Button
            look="quiet"
            about={file.name}
            disabled={Boolean(sending)}
            onClick={() => attachments.remove(file)}
          >
            Remove
          </Button>
        </p>
      ))}
      <p role="status">
        {sending && `Sending file ${files.indexOf(sending) + 1} of ${files.length}. Keep this page open.`}
      </p>
    </div>
  );
}
