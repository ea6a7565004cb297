import { Button, drafts } from '@cairn/ui';
import { useEffect, useRef, useState } from 'react';

export type Typing = Record<string, string>;

/** Short, because the computer may be a public one. */
const KEPT_MS = 3 * 3_600_000;

export const readFormValues = (form: HTMLFormElement) => Object.fromEntries(new FormData(form)) as Typing;

const listInputs = (form: HTMLFormElement | null) => [
  ...(form?.querySelectorAll<HTMLInputElement>('.field > input:not([type=file]), .field > textarea') ?? []),
];

/**
 * Keeps unsent words across a closed dialog or a reload. The fields are uncontrolled, because on a weak signal
 * people start typing before the script has loaded.
 */
export function useDraft(name: string, takesFiles = false) {
  const form = useRef<HTMLFormElement>(null);
  const [isRestored, setIsRestored] = useState(false);

  useEffect(() => {
    const { kept, until = 0 } = (drafts.read(name) ?? {}) as { kept?: Typing; until?: number };
    if (until < Date.now()) return drafts.discard(name);
    const inputs = listInputs(form.current);
    // An owner's name and email are filled in for them.
    const isTyped = ({ value, dataset }: HTMLInputElement) => value !== (dataset.given ?? '');
    if (!kept || inputs.some(isTyped)) return;
    for (const input of inputs) input.value = kept[input.name] ?? '';
    for (const select of form.current?.querySelectorAll('select') ?? [])
      for (const option of select.options) option.selected = option.value === kept[select.name];
    setIsRestored(inputs.some(isTyped));
  }, [name]);

  function discard() {
    drafts.discard(name);
    for (const input of listInputs(form.current)) input.value = input.dataset.given ?? '';
    setIsRestored(false);
  }

  return {
    form,
    discard,
    keep: () =>
      form.current && drafts.keep(name, { kept: readFormValues(form.current), until: Date.now() + KEPT_MS }),
    notice: isRestored && (
      <div className="notice heading">
        <span>
          What you typed earlier is back. It has not been sent yet.
          {takesFiles && ' Choose any photos or PDFs again.'}
        </span>
        <Button look="quiet" onClick={discard}>
          Discard it
        </Button>
      </div>
    ),
  };
}
