import { ApiError, type SavedRecord } from './api-error';
import { shorten } from './shorten';

export function toSavedRecord(answer: unknown): SavedRecord {
  const { id, updatedAt, title, name, text, wording, email } = Object(answer) as Record<
    string,
    string | undefined
  >;
  const words = title ?? name ?? text ?? wording ?? email;
  return { id, updatedAt, title: words ? shorten(words, 80) : undefined };
}

export function alreadySaved(saved: SavedRecord) {
  const message = saved.title
    ? `An earlier try was already saved, as “${saved.title}”. This one was not.`
    : 'An earlier try was already saved. This one was not.';
  return Object.assign(new ApiError(409, message), { saved });
}
