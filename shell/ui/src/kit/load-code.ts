const MARK = 'reloaded-at';
const QUIET_MS = 30_000;

async function mayReload() {
  try {
    if (Date.now() - Number(sessionStorage.getItem(MARK)) < QUIET_MS) return false;
    // With no signal, a reload would swap a readable page for the browser's error.
    if (!(await fetch('/healthz')).ok) return false;
    sessionStorage.setItem(MARK, String(Date.now()));
    return true;
  } catch {
    return false;
  }
}

/** A tab left open across a deploy asks for files that are gone. One reload fetches the new ones. */
export async function loadOrReload<Module>(load: () => Promise<Module>) {
  try {
    return await load();
  } catch (error) {
    if (!(await mayReload())) throw error;
    location.reload();
    return new Promise<never>(() => undefined);
  }
}
