import { AsyncLocalStorage } from 'node:async_hooks';
import { setTimeZoneSource } from '@cairn/contracts';

const storage = new AsyncLocalStorage<string>();
/** The first zone that this process used, which is the only one unless the board changes it. */
let usual: string | undefined;
const findZone = () => storage.getStore() ?? usual;
setTimeZoneSource(findZone);

/** Makes the time functions use this zone in `work`, and in all that it starts. */
export function withTimeZone<Result>(timeZone: string, work: () => Result) {
  usual ??= timeZone;
  // Before Node 24, the first use of the storage slows every later promise and socket.
  return timeZone === findZone() ? work() : storage.run(timeZone, work);
}
