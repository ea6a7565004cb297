import { documentExtensions, formatFileSize } from '@cairn/contracts';
import { Badge, Button, FieldError, ProgressBar, TextField } from '@cairn/ui';
import { useEffect, useRef } from 'react';
import type { Files } from './useFiles';
import type { FormState } from './useForm';
import type { Upload } from './useUploads';

const ACCEPT = documentExtensions.map((extension) => `.${extension}`).join(',');

function UploadRow({
  upload: { file, state, percent, problem },
  onRemove,
}: {
  upload: Upload;
  onRemove?: () => void;
}) {
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (state === 'sending') row.current?.scrollIntoView({ block: 'nearest' });
  }, [state]);

  return (
    <li className="upload" ref={row}>
      <p>
        <b>{file.name}</b> <span className="muted">{formatFileSize(file.size)}</span>
      </p>
      {state === 'done' && (
        <Badge tone="default" icon="check">
          Uploaded
        </Badge>
      )}
      {state === 'stopped' && <Badge>Stopped</Badge>}
      {state !== 'done' && onRemove && (
        <Button look="quiet" about={file.name} onClick={onRemove}>
          Remove
        </Button>
      )}
      {state === 'sending' && <ProgressBar label="Uploading" percent={percent} />}
      {problem && <FieldError role="alert">{problem}</FieldError>}
    </li>
  );
}

interface FilePickerProps {
  files: Files;
  form: FormState;
  isOptional?: boolean;
  hint?: string;
  /** Each choice takes the place of the last. */
  isSingle?: boolean;
}

export function FilePicker({
  files,
  form: { isSaving, problem },
  isOptional,
  hint,
  isSingle,
}: FilePickerProps) {
  const { uploads, refusals, lost } = files;
  return (
    <>
      {lost && (
        <p className="notice">{`These files were not uploaded. Please choose them again: ${lost.join(', ')}`}</p>
      )}
      <TextField
        type="file"
        name="files"
        label={isSingle ? 'File' : 'Files'}
        hint={
          hint ??
          (isSingle
            ? 'Up to 50 MB. A PDF opens on any phone.'
            : 'Up to 5 files of 50 MB each: PDFs, Office documents, pictures, text or archives.')
        }
        error={uploads.length === 0 ? problem?.fields?.files : undefined}
        isOptional={isOptional}
        multiple={!isSingle}
        accept={ACCEPT}
        disabled={isSaving}
        onChange={({ target }) => {
          files.add([...(target.files ?? [])], isSingle ? [] : uploads);
          // So that choosing the same file again, after removing it, fires a change event.
          target.value = '';
        }}
      />
      {refusals.map((refusal) => (
        <FieldError role="alert" key={refusal}>
          {refusal}
        </FieldError>
      ))}
      {uploads.length > 0 && (
        <ul className="uploads">
          {uploads.map((upload) => (
            <UploadRow
              key={`${upload.file.name} ${upload.file.size}`}
              upload={upload}
              onRemove={isSaving ? undefined : () => files.remove(upload.file)}
            />
          ))}
        </ul>
      )}
    </>
  );
}
