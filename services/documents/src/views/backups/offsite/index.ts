export { withBucket, type Bucket } from './bucket';
export { explainBucketError } from './bucket-advice';
export { carryOverOffsite, isOffsiteOff, turnOffsiteOff } from './carry-over';
export {
  createOffsiteStore,
  type CopyRow,
  type Destination,
  type OutcomeName,
  type Problem,
} from './offsite.store';
export { createEncrypter, FOLDER_PREFIX, parseRecoveryKey } from './recovery-key';
