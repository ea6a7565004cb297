import { drafts } from '@cairn/ui';
import { useEffect, useRef, useState } from 'react';
import type { Typing } from './send-message';

/** Short, because the computer may be a public one. */
const KEPT_MS = 3 * 3_600_000;

export const readFormValues = (form: HTMLFormElement) => Object.fromEntries(new FormData(form)) as Typing;

const listInputs = (form: HTMLFormElement | null) => [
  ...(form?.querySelectorAll<HTMLInputElement>('.field > input, .field > textarea') ?? []),
];

/**
 * Keeps an unsent message across a closed dialog or a reload. The fields are uncontrolled, because on a weak signal
 * people start typing before the script has loaded.
 */
export function useMessageDraft(name: string) {
  const form = useRef<HTMLFormElement>(null);
  const [isRestored, setIsRestored] = useState(false);

  useEffect(() => {
    const { kept, until = 0 } = (drafts.read(name) ?? {}) as { kept?: Typing; until?: number };
    if (until < Date.now()) return drafts.discard(name);
    const inputs = listInputs(form.current);
    if (!kept || inputs.some(({ value }) => value)) return;
    for (const input of inputs) input.value = kept[input.name] ?? '';
    for (const option of form.current?.querySelectorAll('option') ?? [])
      option.selected = option.value === kept.memberId;
    setIsRestored(inputs.some(({ value }) => value));
  }, [name]);

  return {
    form,
    isRestored,
    keep: () =>
      form.current && drafts.keep(name, { kept: readFormValues(form.current), until: Date.now() + KEPT_MS }),
    discard: () => {
      drafts.discard(name);
      for (const input of listInputs(form.current)) input.value = '';
      setIsRestored(false);
    },
  };
}
