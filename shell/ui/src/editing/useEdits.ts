import { drafts, useUser } from '@cairn/ui';
import { useEffect, useState } from 'react';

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
  const values = Object.fromEntries(
    names.map((name) => [name, edits[name]?.typed ?? stored[name]]),
  ) as typeof stored;
  const isDirty = names.some((name) => values[name] !== stored[name]);

  useEffect(() => {
    // A password is never written to the device.
    const kept = Object.entries(edits).filter(([name]) => !/password/i.test(name));
    if (isDirty && kept.length > 0) drafts.keep(draftName, Object.fromEntries(kept));
    else drafts.discard(draftName);
  }, [draftName, edits, isDirty]);

  function type(name: Name, typed: string) {
    setEdits((all) => ({ ...all, [name]: { typed, replaced: all[name]?.replaced ?? stored[name] } }));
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

  /** What someone else has saved in a field since typing began there. */
  function theirs(name: Name) {
    const { typed, replaced = stored[name] } = edits[name] ?? {};
    return replaced !== stored[name] && typed !== stored[name] ? stored[name] : undefined;
  }

  return { draftName, edits, values, isDirty, isRestored, type, forget, theirs };
}
