/** A signal that aborts when the process is told to stop. */
export function createInterruptSignal() {
  const controller = new AbortController();
  // Not `once`: npm passes Ctrl-C on, so it can arrive twice, and the second must not cut the stop short.
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, () => controller.abort());
  // The terminal or the pipe may close first.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  return controller.signal;
}
