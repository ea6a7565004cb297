import { ApiError, badInput, isApiError, parseInput } from '@cairn/contracts';
import { connectionLost } from '@cairn/ui';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef, useState, type SyntheticEvent } from 'react';
import type { z } from 'zod';
import { useEdits, type Edits } from './useEdits';
import { isClash, toastFailure, useWrite, type Save } from './useSave';

interface FormOptions<Name extends string, Schema extends z.ZodType> extends Save<z.output<Schema>> {
  /** Names the draft that outlives a reload or a new sign-in. */
  name: string;
  stored: Record<Name, string>;
  /** The same schema that the server checks, so both say the same words. */
  schema: Schema;
  /** Turns the fields into the request, where they differ. It may throw `badInput`. */
  toInput?: (values: Record<Name, string>) => unknown;
}

const CLASH =
  'Someone else changed this while you were editing it. Their changes are now in the form, and your typing is kept. Check it, then save again.';
const OVERTAKEN = 'Someone else has changed this since you began typing. Compare the two, then save again.';
const DELETED =
  'Someone deleted this while you were working on it, so it cannot be saved. Your typing is still below: copy what you need before you close this.';

/** What `run` throws when the user has stopped it. That is neither a success nor a problem. */
export class Stopped extends Error {}

function inPlainWords(error: ApiError) {
  if (isClash(error)) return new ApiError(409, CLASH);
  return error.status === 404 ? new ApiError(404, DELETED) : error;
}

/** A date or number that is half typed reads as empty, and would quietly erase the stored one. */
function refuseHalfTyped(form: HTMLFormElement) {
  const halfTyped = [...form.querySelectorAll('input')].find(
    ({ type, validity }) => type !== 'number' && validity.badInput,
  );
  if (halfTyped) throw badInput({ [halfTyped.name]: 'Finish this date, or clear it' });
}

/** What a failed save does beyond the form's summary. */
function useOnFailed({ failure, failureToast }: Pick<Save<never>, 'failure' | 'failureToast'>) {
  const queries = useQueryClient();
  const form = useRef({ isOpen: false, isDeleted: false });
  useEffect(() => {
    const { current } = form;
    current.isOpen = true;
    return () => {
      current.isOpen = false;
      // Any sooner, and reading the page again would take the form away with its record.
      if (current.isDeleted) void queries.invalidateQueries();
    };
  }, [queries]);

  return (error: Error) => {
    if (!isApiError(error)) return;
    if (error.status === 404 && form.current.isOpen) form.current.isDeleted = true;
    if (failureToast) return;
    if (!form.current.isOpen) return toastFailure(`${failure ?? 'It was not saved'}. ${error.message}`);
    // The summary gives the reason, so the toast names what failed, or else quotes the server.
    if (!error.fields && error.status !== 404 && (failure || error.message !== connectionLost().message))
      toastFailure(failure ?? error.message);
  };
}

export function useForm<Name extends string, Schema extends z.ZodType>(options: FormOptions<Name, Schema>) {
  const { stored, schema, failureToast, toInput = (values) => values } = options;
  const { edits, values, isDirty, isRestored, type, forget, theirs } = useEdits(options.name, stored);
  const submitted = useRef<Edits<Name>>({});
  const isWarned = useRef(false);
  const [problem, setProblem] = useState<ApiError | null>(null);

  function discard() {
    forget(edits);
    setProblem(null);
  }

  function onDone() {
    forget(submitted.current);
    isWarned.current = false;
    setProblem(null);
    options.onDone?.();
  }

  const save = useWrite({ ...options, onDone }, useOnFailed(options));

  /** A draft may be older than the record that it is opened on, which the server cannot know. */
  function refuseOvertakenOnce() {
    const overtaken = (Object.keys(stored) as Name[]).filter((name) => theirs(name) !== undefined);
    if (isWarned.current || overtaken.length === 0) return;
    isWarned.current = true;
    throw badInput(Object.fromEntries(overtaken.map((name) => [name, OVERTAKEN])));
  }

  async function submit(event: SyntheticEvent<HTMLFormElement>) {
    event.preventDefault();
    submitted.current = edits;
    try {
      refuseHalfTyped(event.currentTarget);
      refuseOvertakenOnce();
      await save.mutateAsync(parseInput(schema, toInput(values)));
    } catch (error) {
      if (error instanceof Stopped) return setProblem(null);
      if (!isApiError(error)) throw error;
      if (isClash(error)) isWarned.current = true;
      setProblem(inPlainWords(error));
      // Here, so that it also covers what is refused before anything is sent.
      if (failureToast && error.status !== 401) toastFailure(failureToast(error));
    }
  }

  const field = (name: Name) => ({
    name,
    value: values[name],
    error: problem?.fields?.[name],
    theirs: save.isPending ? undefined : theirs(name),
    onChange: ({ target }: { target: { value: string } }) => type(name, target.value),
  });

  return { values, field, problem, isDirty, isRestored, isSaving: save.isPending, discard, submit };
}

export type FormState = Omit<ReturnType<typeof useForm>, 'values' | 'field'>;
export type FieldOf<Name extends string> = ReturnType<typeof useForm<Name, z.ZodType>>['field'];
/** One field, for a part that several forms share. */
export type FormField = Omit<ReturnType<FieldOf<'any'>>, 'name'> & { name: string };
