/** Whether `work` ended within `ms`. It goes on either way, and a failure in time is thrown. */
export function endsWithin(ms: number, work: Promise<unknown>) {
  return new Promise<boolean>((resolve, reject) => {
    const timer = setTimeout(resolve, ms, false);
    void work.then(() => resolve(true), reject).finally(() => clearTimeout(timer));
  });
}

/** Runs `work` one at a time. A run under way may have missed a change, so later callers share one more. */
export function coalesce(work: () => Promise<void>) {
  let running: Promise<void> | undefined;
  let next: Promise<void> | undefined;
  return function run(): Promise<void> {
    if (!running) return (running = work().finally(() => (running = undefined)));
    return (next ??= running.then(() => {
      next = undefined;
      return run();
    }));
  };
}
