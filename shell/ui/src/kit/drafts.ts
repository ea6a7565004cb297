const PREFIX = 'draft:';

// Storage may be full or switched off. A form then still works; it only cannot outlive its page.
function attempt<Result>(work: (storage: Storage) => Result) {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}

/** Unsaved typing, kept on the device until it is saved or discarded, or its writer signs out. */
export const drafts = {
  read: (name: string) =>
    attempt((storage) => JSON.parse(storage.getItem(PREFIX + name) ?? 'null') as unknown),

  keep: (name: string, draft: object) =>
    attempt((storage) => storage.setItem(PREFIX + name, JSON.stringify(draft))),

  discard: (name: string) => attempt((storage) => storage.removeItem(PREFIX + name)),

  exist: () => attempt((storage) => Object.keys(storage).some((key) => key.startsWith(PREFIX))),

  discardAll: () =>
    attempt((storage) => {
      for (const key of Object.keys(storage)) if (key.startsWith(PREFIX)) storage.removeItem(key);
    }),
};
