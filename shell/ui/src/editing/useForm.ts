import { ApiError, badInput, isApiError, parseInput } from '@cairn/contracts';
import { drafts, useUser } from '@cairn/ui';
import { useEffect, useState, type SyntheticEvent } from 'react';
import type { z } from 'zod';
import { useSave, type Save } from './useSave';

/** Only what was typed is kept, with what it replaced. The rest follows the stored record. */
type Edits<Name extends string> = Partial<Record<Name, { typed: string; replaced: string }>>;

export interface FormOptions<Name extends string, Schema extends z.ZodType> extends Save<z.output<Schema>> {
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

/** A date or number that is half typed reads as empty, and would quietly erase the stored one. */
function refuseHalfTyped(form: HTMLFormElement) {
  const halfTyped = [...form.querySelectorAll('input')].find(
    ({ type, validity }) => type !== 'number' && validity.badInput,
  );
  if (halfTyped) throw badInput({ [halfTyped.name]: 'Finish this date, or clear it' });
}

export function useForm<Name extends string, Schema extends z.ZodType>(options: FormOptions<Name, Schema>) {
  const { stored, schema, toInput = (values) => values } = options;
  const draftName = `${useUser()?.id}:${options.name}`;
  const [restored] = useState(() => drafts.read(draftName) as Edits<Name> | null);
  const [edits, setEdits] = useState<Edits<Name>>(restored ?? {});
  const [isRestored, setIsRestored] = useState(Boolean(restored));
  const [problem, setProblem] = useState<ApiError | null>(null);

  const names = Object.keys(stored) as Name[];
  const values = Object.fromEntries(
    names.map((name) => [name, edits[name]?.typed ?? stored[name]]),
  ) as typeof stored;
  const isDirty = names.some((name) => values[name] !== stored[name]);

  useEffect(() => {
    if (isDirty) drafts.keep(draftName, edits);
    else drafts.discard(draftName);
  }, [draftName, edits, isDirty]);

  function discard() {
    drafts.discard(draftName);
    setEdits({});
    setIsRestored(false);
    setProblem(null);
  }

  const save = useSave({
    ...options,
    onDone() {
      discard();
      options.onDone?.();
    },
  });

  async function submit(event: SyntheticEvent<HTMLFormElement>) {
    event.preventDefault();
    try {
      refuseHalfTyped(event.currentTarget);
      await save.mutateAsync(parseInput(schema, toInput(values)));
    } catch (error) {
      if (!isApiError(error)) throw error;
      setProblem(error.status === 409 ? new ApiError(409, CLASH) : error);
    }
  }

  function field(name: Name) {
    const edit = edits[name];
    const clashes = edit && edit.replaced !== stored[name] && edit.typed !== stored[name];
    return {
      name,
      value: values[name],
      error: problem?.fields?.[name],
      theirs: clashes && !save.isPending ? stored[name] : undefined,
      onChange({ target: { value: typed } }: { target: { value: string } }) {
        setEdits((all) => ({ ...all, [name]: { typed, replaced: all[name]?.replaced ?? stored[name] } }));
      },
    };
  }

  return { values, field, problem, isDirty, isRestored, isSaving: save.isPending, discard, submit };
}

export type FormState = Omit<ReturnType<typeof useForm>, 'values' | 'field'>;
export type FieldOf<Name extends string> = ReturnType<typeof useForm<Name, z.ZodType>>['field'];
