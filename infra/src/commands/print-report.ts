/** Waits until it is written: the process exits next, which would cut a long report short on a pipe. */
export const printReport = (report: object) =>
  new Promise((resolve) => process.stdout.write(`${JSON.stringify(report, null, 2)}\n`, resolve));
