const PREFIX = 'draft:';
const KEY_PREFIX = 'save-key:';

// Storage may be full or disabled. Forms still work then, but keep no drafts.
function attempt<Result>(work: (storage: Storage) => Result) {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}

const read = (item: string) => attempt((storage) => JSON.parse(storage.getItem(item) ?? 'null') as unknown);
const keep = (item: string, value: object) =>
  attempt((storage) => storage.setItem(item, JSON.stringify(value)));
const discard = (item: string) => attempt((storage) => storage.removeItem(item));

/** Unsaved typing, kept on the device until it is saved or discarded, or its writer signs out. */
export const drafts = {
  read: (name: string) => read(PREFIX + name),
  keep: (name: string, draft: object) => keep(PREFIX + name, draft),
  discard: (name: string) => discard(PREFIX + name),

  // A form that is submitted unedited has a key and no draft.
  readKey: (name: string) => read(KEY_PREFIX + name),
  keepKey: (name: string, key: object) => keep(KEY_PREFIX + name, key),
  discardKey: (name: string) => discard(KEY_PREFIX + name),

  exist: () => attempt((storage) => Object.keys(storage).some((key) => key.startsWith(PREFIX))),

  /** Also whatever else a page has kept on the device, such as the door's list of owners. */
  discardAll: () =>
    attempt((storage) => {
      for (const key of Object.keys(storage)) if (!key.startsWith(KEY_PREFIX)) storage.removeItem(key);
    }),
};
