import { isApiError, type Api } from '@cairn/contracts';
import { api, toast, useCan, type Toast } from '@cairn/ui';
import { useMutation, useQueryClient, type QueryClient } from '@tanstack/react-query';
import { useSaveKey } from './useSaveKey';

export interface Save<Input> {
  /** Calls made through this `api` are idempotent across retries. */
  run: (input: Input, api: Api) => Promise<unknown>;
  /** A function receives the result of `run`. Left out for a step that the page itself follows up. */
  success?: string | Toast | ((answer: unknown) => Toast);
  /** What could not be done. The reason follows it, or stands in the form's summary. */
  failure?: string;
  /** In place of `failure`, for a page that words every failure's toast itself. */
  failureToast?: (problem: Error) => Toast;
  onDone?: () => void;
  /** The id of what this puts in the Trash. The toast then offers Undo. */
  binId?: string;
}

const ALREADY_SAVED = {
  title: 'Already saved',
  description: 'Your first try went through, so nothing was saved or sent twice.',
};

/** An edit conflict. Any other 409 gives its own reason. */
export const isEditConflict = (error: unknown) => isApiError(error, 409) && Boolean(error.fields?.updatedAt);

export const toastFailure = (words: string | Toast) =>
  toast({
    ...(typeof words === 'string' ? { title: 'Error', description: words } : words),
    variant: 'destructive',
  });

/** Not a hook, because the component that deleted the record has unmounted by now. */
async function undo(queries: QueryClient, id: string) {
  toast({ title: 'Restoring…', variant: 'calm' });
  try {
    await api('POST /api/admin/bin/:id/restore', { params: { id } });
    await queries.invalidateQueries();
    toast({ title: 'Restored', description: 'It is back where it was.' });
  } catch (error) {
    if (isApiError(error, 401)) return;
    await queries.invalidateQueries();
    if (isApiError(error, 404)) return toast({ title: 'Someone has already restored this', variant: 'calm' });
    toastFailure(`Failed to undo. It is still in the Trash. ${(error as Error).message}`);
  }
}

/** The shared mutation: writes, refetches the active queries, and shows a success toast. */
export function useWrite<Input>(
  { run, success, onDone, binId }: Save<Input>,
  key: ReturnType<typeof useSaveKey>,
  onFailed: (error: Error) => unknown,
) {
  const queries = useQueryClient();
  const canRestore = useCan('records');

  return useMutation({
    async mutationFn(input: Input) {
      let isReplay = false;
      const client = key.createClient(() => (isReplay = true));
      return { answer: await run(input, client), isReplay };
    },
    async onSuccess({ answer, isReplay }) {
      await queries.invalidateQueries();
      key.drop();
      onDone?.();
      if (!success) return;
      if (typeof success === 'function') return toast(success(answer));
      toast({
        ...(typeof success === 'string' ? { title: 'Success', description: success } : success),
        ...(isReplay && ALREADY_SAVED),
        undo: binId && canRestore ? () => void undo(queries, binId) : undefined,
      });
    },
    async onError(error) {
      if (isEditConflict(error)) await queries.invalidateQueries();
      // A 401 has a toast of its own, and leads to the sign-in page.
      if (!isApiError(error, 401)) await onFailed(error);
    },
  });
}

/** A write with no form around it, so a toast says why it failed. */
export function useSave<Input = void>(save: Save<Input>) {
  const queries = useQueryClient();

  return useWrite(save, useSaveKey(), async (error) => {
    if (!isApiError(error, 404))
      return toastFailure(
        save.failureToast?.(error) ?? (save.failure ? `${save.failure}. ${error.message}` : error.message),
      );
    await queries.invalidateQueries();
    save.onDone?.();
    toast({ title: 'Someone has already deleted this', variant: 'calm' });
  });
}
