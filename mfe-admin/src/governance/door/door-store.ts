import { isApiError, type Api, type Attendee, type Door } from '@cairn/contracts';

/** A check-in that the server has not acknowledged. */
export interface Change {
  key: string;
  name: string;
  isPresent: boolean;
  /** By the server's clock, in milliseconds. */
  at: number;
  meetingId: string;
  /** Why the server will never take it. It is kept until the volunteer has read that. */
  refusal?: string;
}

export interface SavedDoor {
  door: Door;
  /** By this phone's clock, which may be wrong. */
  receivedAt: number;
}

// Signing out removes both, and asks first if there is a draft.
const LIST = 'door-list:';
const CHANGES = 'draft:door:';
const MOST_AT_ONCE = 500;

/** What storage would not take, because it is full or turned off. That lasts only as long as the tab. */
const unsaved = new Map<string, unknown>();

function read(item: string): unknown {
  if (unsaved.has(item)) return unsaved.get(item);
  try {
    return JSON.parse(localStorage.getItem(item) ?? 'null');
  } catch {
    return null;
  }
}

function keep(item: string, value: object | null) {
  try {
    if (value) localStorage.setItem(item, JSON.stringify(value));
    else localStorage.removeItem(item);
    unsaved.delete(item);
  } catch {
    unsaved.set(item, value);
  }
}

/** The votes of which this phone holds anything. */
export function listSavedVoteIds() {
  const items = [...unsaved.keys()];
  try {
    items.push(...Object.keys(localStorage));
  } catch {
    // Storage is turned off.
  }
  const ids = items.flatMap((item) =>
    [LIST, CHANGES].filter((prefix) => item.startsWith(prefix)).map((prefix) => item.slice(prefix.length)),
  );
  return [...new Set(ids)];
}

/** The vote is gone, closed or adjourned, so trying again cannot help. */
export const isFinal = (error: unknown): error is Error => isApiError(error, 404) || isApiError(error, 409);

export function applyChanges({ attendees, meetingId }: Door, changes: Change[]): Attendee[] {
  const live = changes.filter((change) => !change.refusal && change.meetingId === meetingId);
  const wanted = new Map(live.map(({ key, isPresent }) => [key, isPresent]));
  return attendees.map((one) =>
    wanted.has(one.key) ? { ...one, isPresent: wanted.get(one.key) === true } : one,
  );
}

/** One vote's list and unsent changes. Each scanned code opens another tab, so every step reads storage afresh. */
export function createDoorStore(id: string, onChange?: () => void) {
  const readList = () => read(LIST + id) as SavedDoor | null;
  const readChanges = () => (read(CHANGES + id) ?? []) as Change[];

  function keepList(saved: SavedDoor | null) {
    keep(LIST + id, saved);
    onChange?.();
  }

  function editChanges(edit: (changes: Change[]) => Change[]) {
    const changes = edit(readChanges());
    keep(CHANGES + id, changes.length > 0 ? changes : null);
    onChange?.();
  }

  const refuse = (refusal: string, isRefused: (change: Change) => boolean) =>
    editChanges((all) => all.map((change) => (isRefused(change) ? { refusal, ...change } : change)));

  function close(refusal: string) {
    refuse(refusal, () => true);
    keepList(null);
  }

  async function send(api: Api) {
    const waiting = readChanges().filter(({ refusal }) => !refusal);
    const meetingId = waiting[0]?.meetingId;
    if (!meetingId) return;
    const sent = waiting.filter((change) => change.meetingId === meetingId).slice(0, MOST_AT_ONCE);
    const wasSent = ({ key, at }: Change) => sent.some((one) => one.key === key && one.at === at);
    const changes = sent.map(({ key, isPresent, at }) => ({
      key,
      isPresent,
      at: new Date(at).toISOString(),
    }));
    try {
      const turnout = await api('POST /api/admin/votes/:id/check-ins', {
        params: { id },
        body: { meetingId, changes },
      });
      // The next read may fail, and the list must not slip back.
      const saved = readList();
      if (saved)
        keepList({ ...saved, door: { ...saved.door, turnout, attendees: applyChanges(saved.door, sent) } });
      editChanges((all) => all.filter((change) => !wasSent(change)));
    } catch (error) {
      if (!isFinal(error)) throw error;
      refuse(error.message, wasSent);
    }
    await send(api);
  }

  return {
    readList,
    readChanges,
    close,
    isKept: () => !unsaved.get(CHANGES + id),
    dismissRefused: () => editChanges((all) => all.filter(({ refusal }) => !refusal)),

    mark({ door, receivedAt }: SavedDoor, { key, name }: Attendee, isPresent: boolean) {
      const { meetingId } = door;
      const isReplaced = (change: Change) =>
        change.key === key && change.meetingId === meetingId && !change.refusal;
      editChanges((all) => {
        // Later than all that this phone has seen, even if its clock has been set back.
        const now = Date.parse(door.now) + Math.max(1, Date.now() - receivedAt);
        const at = Math.max(now, (all.find(isReplaced)?.at ?? 0) + 1);
        return [...all.filter((change) => !isReplaced(change)), { key, name, isPresent, at, meetingId }];
      });
    },

    /** Sends what is waiting, then reads the other volunteers' changes. */
    async sync(api: Api) {
      await send(api);
      try {
        const door = await api('GET /api/admin/votes/:id/door', { params: { id } });
        keepList({ door, receivedAt: Date.now() });
      } catch (error) {
        if (isFinal(error)) close(error.message);
        // Whoever is no longer let in keeps no list. Their changes wait for the next sign-in.
        else if (isApiError(error, 401) || isApiError(error, 403)) keepList(null);
        throw error;
      }
    },
  };
}
