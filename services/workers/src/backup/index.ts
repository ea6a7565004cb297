export type { Watcher } from './archive';
export { backUp, describeLoss } from './back-up';
export { decryptArchive, isEncrypted } from './encryption';
export type { Manifest } from './manifest';
export { restore } from './restore';
export { verifyArchive } from './verify';
export { BadArchiveError } from './manifest';
