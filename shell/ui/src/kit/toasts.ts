import { atom, getDefaultStore } from 'jotai';

export interface Toast {
  title: string;
  description?: string;
  variant?: 'default' | 'destructive' | 'calm';
  /** Offers Undo, and keeps the toast for longer. */
  undo?: () => void;
}

/** One at a time: a new toast takes the place of the last, and null clears it. */
export const toastAtom = atom<Toast | null>(null);

export function toast(next: Toast | null) {
  getDefaultStore().set(toastAtom, next);
}
