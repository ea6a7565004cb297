import { atom, getDefaultStore } from 'jotai';

interface Toast {
  title: string;
  description?: string;
  variant?: 'default' | 'destructive';
}

/** One at a time: a new toast takes the place of the last. */
export const toastAtom = atom<Toast | null>(null);

export function toast(next: Toast) {
  getDefaultStore().set(toastAtom, next);
}
