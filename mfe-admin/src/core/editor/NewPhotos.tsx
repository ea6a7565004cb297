import { Button, FieldError, ProgressBar } from '@cairn/ui';
import { useAskBeforeLeaving, useHoldSubmit } from '@cairn/ui/editing';
import type { Editor } from '@tiptap/core';
import { useEffect, useRef, useState } from 'react';
import { changePhoto, listPhotoNodes, removePhoto } from './photo-nodes';
import { PhotoDialog } from './PhotoDialog';
import type { PhotoUpload, PhotoUploads } from './usePhotoUploads';

const STILL_UPLOADING = 'A photo is still uploading. Wait for it or remove it, then save.';
const NOT_UPLOADED = 'A photo was not uploaded. Try it again or remove it, then save.';

function Progress({
  upload: { file, failure, percent },
  onRetry,
}: {
  upload: PhotoUpload;
  onRetry: () => void;
}) {
  if (!failure) return <ProgressBar label={`Uploading ${file.name}`} percent={percent} />;
  return (
    <>
      <FieldError role="alert">{`The photo was not uploaded. ${failure}`}</FieldError>
      <Button look="quiet" icon="repeat" about={file.name} onClick={onRetry}>
        Try Again
      </Button>
    </>
  );
}

/** Asks for each new photo's description, shows its upload, and puts it in its place when it arrives. */
export function NewPhotos({ editor, photos }: { editor: Editor; photos: PhotoUploads }) {
  const list = useRef<HTMLDivElement>(null);
  const [wasHeld, setWasHeld] = useState(false);
  const added = listPhotoNodes(editor.state.doc).flatMap((photo) => {
    const upload = photos.uploads[photo.upload ?? ''];
    return photo.upload && upload ? { ...photo, id: photo.upload, state: upload } : [];
  });
  const waiting = added.filter(({ src }) => !src);
  const isWaiting = waiting.length > 0;
  const undescribed = added.find(({ state }) => !state.isDescribed);
  if (wasHeld && !isWaiting) setWasHeld(false);

  // After every render, since Undo and Redo can bring a placeholder back.
  useEffect(() => {
    for (const photo of listPhotoNodes(editor.state.doc)) {
      const path = photos.uploads[photo.upload ?? '']?.path;
      if (path && !photo.src) changePhoto(editor, photo, 'src', path);
    }
  });

  useHoldSubmit(list, isWaiting, () => {
    setWasHeld(true);
    list.current?.focus();
  });

  useAskBeforeLeaving(isWaiting);

  type Added = (typeof added)[number];
  const showProgress = ({ id, state }: Added) => (
    <Progress upload={state} onRetry={() => photos.retry(id, state.file)} />
  );

  function remove(photo: Added) {
    photos.stop(photo.id);
    removePhoto(editor, photo);
    editor.commands.focus();
  }

  function describe(photo: Added, description: string) {
    changePhoto(editor, photo, 'alt', description);
    photos.markDescribed(photo.id);
    editor.commands.focus();
  }

  return (
    <div className="editor-uploads" ref={list} tabIndex={-1}>
      {wasHeld && (
        <FieldError role="alert">
          {waiting.some(({ state }) => state.failure) ? NOT_UPLOADED : STILL_UPLOADING}
        </FieldError>
      )}
      {waiting.map(
        (photo, index) =>
          photo !== undescribed && (
            <div key={index} className="upload">
              {showProgress(photo)}
              <Button look="quiet" icon="close" about={photo.state.file.name} onClick={() => remove(photo)}>
                Remove Photo
              </Button>
            </div>
          ),
      )}
      {undescribed && (
        <PhotoDialog
          key={undescribed.id}
          photo={undescribed}
          isNew
          onSave={(description) => describe(undescribed, description)}
          onCancel={() => remove(undescribed)}
        >
          {showProgress(undescribed)}
        </PhotoDialog>
      )}
    </div>
  );
}
