/** Progress output and cancellation for a slow step. */
export interface Progress {
  say: (line: string) => void;
  signal?: AbortSignal;
  /** False for a command that must leave the machine as it is. */
  mayInstall?: boolean;
}

/** Prints a line every 10 seconds, so that a long step is not taken for a hang. */
export async function withProgress<T>(doing: string, { say }: Progress, work: () => Promise<T>): Promise<T> {
  let seconds = 0;
  const timer = setInterval(() => say(`Still ${doing} (${(seconds += 10)} s)...`), 10_000);
  try {
    return await work();
  } finally {
    clearInterval(timer);
  }
}
