import { drafts, useUser } from '@cairn/ui';
import { useEffect, useState } from 'react';
import { mergeLines } from './merge-lines';

interface Edit {
  typed: string;
  /** The stored value when typing began, for detecting someone else's change. */
  replaced?: string;
}
export type Edits<Name extends string> = Partial<Record<Name, Edit>>;

/** Only what was typed is kept, here and in a draft. The rest follows the stored record. */
export function useEdits<Name extends string>(formName: string, stored: Record<Name, string>) {
  const draftName = `${useUser()?.id}:${formName}`;
  const [restored] = useState(() => drafts.read(draftName) as Edits<Name> | null);
  const [edits, setEdits] = useState<Edits<Name>>(restored ?? {});
  const [isRestored, setIsRestored] = useState(Boolean(restored));

  const names = Object.keys(stored) as Name[];

  /** The typing together with someone else's change to the same field, if the two are on different lines. */
  function merge(name: Name) {
    const { typed, replaced = stored[name] } = edits[name] ?? {};
    return typed === undefined || replaced === stored[name]
      ? undefined
      : mergeLines(typed, replaced, stored[name]);
  }

  const values = Object.fromEntries(
    names.map((name) => [name, merge(name) ?? edits[name]?.typed ?? stored[name]]),
  ) as typeof stored;
  const isDirty = names.some((name) => values[name] !== stored[name]);

  useEffect(() => {
    // A password or a token is never written to the device.
    const kept = Object.entries(edits).filter(([name]) => !/password|token|secretAccessKey/i.test(name));
    if (isDirty && kept.length > 0) drafts.keep(draftName, Object.fromEntries(kept));
    else drafts.discard(draftName);
  }, [draftName, edits, isDirty]);

  function type(name: Name, typed: string) {
    const hasTheirs = merge(name) !== undefined;
    setEdits((all) => {
      const replaced = (hasTheirs ? undefined : all[name]?.replaced) ?? stored[name];
      return { ...all, [name]: { typed, replaced } };
    });
  }

  /** Drops these edits, and keeps whatever has been typed since. */
  function forget(old: Edits<Name>) {
    drafts.discard(draftName);
    setIsRestored(false);
    setEdits((all) => {
      const newer: Edits<Name> = {};
      for (const name of names) {
        const edit = all[name];
        if (edit && edit !== old[name]) newer[name] = { typed: edit.typed };
      }
      return newer;
    });
  }

  /** What someone else has saved in a field since typing began there, if saving would replace it. */
  function theirs(name: Name) {
    const { typed, replaced = stored[name] } = edits[name] ?? {};
    return replaced !== stored[name] && typed !== stored[name] && merge(name) === undefined
      ? stored[name]
      : undefined;
  }

  return { draftName, edits, values, isDirty, isRestored, type, forget, theirs };
}
