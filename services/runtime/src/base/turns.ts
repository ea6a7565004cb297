/** Runs each piece of work once the one before it has ended, whether or not that failed. */
export function createTurns() {
  let last: Promise<unknown> = Promise.resolve();
  return <Result>(work: () => Promise<Result>) => {
    const turn = last.then(work);
    last = turn.catch(() => undefined);
    return turn;
  };
}
