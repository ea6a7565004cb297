import { isApiError } from '@cairn/contracts';
import { toast } from '@cairn/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';

export interface Save<Input> {
  run: (input: Input) => Promise<unknown>;
  success: string;
  /** Shown before the server's reason. */
  failure?: string;
  onDone?: () => void;
}

/** The one mutation: it writes, reads everything on screen again, and says how it went. */
export function useSave<Input = void>({ run, success, failure, onDone }: Save<Input>) {
  const queries = useQueryClient();

  return useMutation({
    mutationFn: run,
    async onSuccess() {
      await queries.invalidateQueries();
      onDone?.();
      toast({ title: 'Success', description: success });
    },
    async onError(error) {
      // A form explains a clash or a wrong field itself, and a 401 leads to the sign-in page.
      if (isApiError(error, 409)) return queries.invalidateQueries();
      if (isApiError(error) && (error.fields || error.status === 401)) return;
      toast({
        title: 'Error',
        description: failure ? `${failure}. ${error.message}` : error.message,
        variant: 'destructive',
      });
    },
  });
}
