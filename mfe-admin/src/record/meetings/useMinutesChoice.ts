import type { MeetingNote } from '@cairn/contracts';
import { documentsQuery } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';

const KEEP = 'keep';

/** Which file holds the minutes: one that is about to be sent, or the one that is there already. */
export function useMinutesChoice(
  note: MeetingNote | undefined,
  uploads: { file: File; state: string }[],
  isAttached: boolean,
) {
  const parent = { kind: 'meeting-notes', id: note?.id ?? '' } as const;
  const { data } = useQuery({ ...documentsQuery(parent), enabled: Boolean(note) });
  const stored = data?.items.find(({ category }) => category === 'minutes');
  const unsent = isAttached ? uploads.filter(({ state }) => state !== 'done').map(({ file }) => file) : [];
  const getFileKey = ({ name, size }: File) => `${size} ${name}`;

  const options: Record<string, string> = {
    ...(stored && { [KEEP]: `${stored.originalName} (already attached)` }),
    ...Object.fromEntries(unsent.map((file) => [getFileKey(file), file.name])),
  };
  const [chosen, choose] = useState(KEEP);
  const value = chosen in options ? chosen : Object.keys(options)[0];
  return {
    options,
    value,
    choose,
    file: unsent.find((file) => getFileKey(file) === value),
    isReplacing: stored !== undefined && value !== KEEP,
    isSettled: value !== undefined,
  };
}

export type MinutesChoice = ReturnType<typeof useMinutesChoice>;
