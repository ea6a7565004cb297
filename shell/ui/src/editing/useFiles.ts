import { badInput } from '@cairn/contracts';
import { drafts, shorten, toast, useUser } from '@cairn/ui';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { Stopped } from './useForm';
import { useUploads, type UploadSteps } from './useUploads';

/** The files that a form sends when it is saved. */
export function useFiles<Details>(formName: string, steps: UploadSteps<Details>) {
  const queries = useQueryClient();
  const { sendAll, ...batch } = useUploads(steps);
  const { uploads } = batch;

  // A draft cannot hold files. It keeps their names, so that a restored form can ask for them again.
  const draftName = `${useUser()?.id}:${formName}:files`;
  const [lost] = useState(() => drafts.read(draftName) as string[] | null);
  useEffect(() => {
    const names = uploads.filter(({ state }) => state !== 'done').map(({ file }) => file.name);
    if (names.length > 0) drafts.keep(draftName, names);
    else drafts.discard(draftName);
  }, [draftName, uploads]);

  /** For a form's `run`. Unless every file arrives it throws, and the form stays open for another try. */
  async function send(details: Details, ifIncomplete: string) {
    const { missing, wasStopped } = await sendAll(details);
    if (missing.length === 0) return;
    // A toast, because Back may have closed the dialog.
    if (wasStopped)
      toast({
        title: 'Upload stopped',
        description: shorten(`Not uploaded: ${missing.join(', ')}`, 120),
        variant: 'calm',
      });
    // The files that did arrive belong on the page already.
    await queries.invalidateQueries();
    throw wasStopped ? new Stopped() : badInput({ files: ifIncomplete });
  }

  return {
    ...batch,
    send,
    /** How many are chosen and not yet uploaded. */
    left: uploads.filter(({ state }) => state !== 'done').length,
    lost: uploads.length === 0 ? lost : null,
    forget: () => drafts.discard(draftName),
  };
}

export type Files = Omit<ReturnType<typeof useFiles>, 'send'>;
