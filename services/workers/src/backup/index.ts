export type { Watcher } from './archive';
export { backUp, lossOf } from './back-up';
export type { Manifest } from './manifest';
export { restore } from './restore';
export { verifyArchive } from './verify';
